//! The report for programs. The manual lists its keys.

use serde_json::{Value, json};

use super::Report;

const LONGEST_OUTPUT: usize = 4_096;

pub fn object(report: &Report<'_>, seed: u64) -> Value {
    let Report { subject, ruling, analysis } = report;
    let usage = ruling.score.as_ref().map(|score| score.usage).unwrap_or_default();
    let explanation = analysis.explanation.as_ref();
    let example = report.example();

    let mistakes = explanation.iter().flat_map(|explanation| &explanation.mistakes);
    let diagnosis = Vec::from_iter(mistakes.map(ToString::to_string)).join("+");
    let mut findings = Vec::from_iter(
        analysis.habits.iter().chain(&analysis.findings).map(|finding| finding.name),
    );
    findings.dedup();
    json!({
        "file": subject.source().map(|source| source.path.to_string_lossy()),
        "verdict": ruling.verdict().key(),
        "cases": ruling.score.as_ref().map_or(0, |score| score.games),
        "seed": seed,
        "input": example.map(|example| example.game.to_string()),
        "expected": example.map(|example| example.expected),
        "actual": example.map(|example| String::from_iter(example.execution.output.chars().take(LONGEST_OUTPUT))),
        "stderr": example.map(|example| &example.execution.errors),
        "diagnosis": (!diagnosis.is_empty()).then_some(diagnosis),
        "trigger": explanation.and_then(|explanation| explanation.trigger.as_ref()),
        "contrast": explanation.and_then(|explanation| Some(explanation.contrast.as_ref()?.game.to_string())),
        "findings": findings,
        "seconds": usage.cpu.as_millis() as f64 / 1e3,
        "megabytes": usage.megabytes(),
    })
}
