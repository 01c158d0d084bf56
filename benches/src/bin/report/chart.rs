//! The solvers' times as bars on a logarithmic scale.

use std::fmt::Write;

use anyhow::Result;
use snake_benches::results::{Row, duration};

const SOLVERS: [(&str, &str); 3] =
    [("engine", "#2a7f45"), ("tuned stepper", "#7f9cc0"), ("fastest transcription", "#b9b4a6")];
const LEFT: f64 = 96.0;
const TOP: f64 = 64.0;
const DECADE: f64 = 92.0;
const BAR: f64 = 16.0;
const GROUP: f64 = 4.0 * BAR;

pub fn svg(rows: &[&Row]) -> Result<String> {
    let height = TOP + GROUP * rows.len() as f64;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="660" height="{height}" font-family="sans-serif" font-size="12" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
<text x="16" y="24" font-size="14" font-weight="bold">Time to solve one game, with 256-bit vectors (logarithmic scale, from 1 ns)</text>
"##
    );
    for ((name, colour), x) in SOLVERS.into_iter().zip([LEFT, LEFT + 90.0, LEFT + 220.0]) {
        writeln!(
            svg,
            r#"<rect x="{x}" y="38" width="12" height="12" fill="{colour}"/><text x="{}" y="48">{name}</text>"#,
            x + 16.0
        )?;
    }
    let mut y = TOP;
    for row in rows {
        let shape = row.kind_and_games().1;
        let rivals =
            [true, false].map(|is_stepper| row.fastest(|name| (name == "stepper") == is_stepper));
        writeln!(
            svg,
            r#"<text x="{}" y="{}" text-anchor="end">{shape}</text>"#,
            LEFT - 8.0,
            y + 1.75 * BAR
        )?;
        for (time, (_, colour)) in
            [row.ours.1].into_iter().chain(rivals.into_iter().flatten()).zip(SOLVERS)
        {
            let width = (DECADE * time.log10()).round();
            writeln!(
                svg,
                r#"<rect x="{LEFT}" y="{y}" width="{width}" height="{}" fill="{colour}"/>"#,
                BAR - 2.0
            )?;
            writeln!(
                svg,
                r#"<text x="{}" y="{}">{}</text>"#,
                LEFT + width + 5.0,
                y + BAR - 5.0,
                duration(time)
            )?;
            y += BAR;
        }
        y += BAR;
    }
    Ok(svg + "</svg>\n")
}
