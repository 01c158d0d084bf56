//! The transcriptions print what the Python originals print.

use snake_reference::{Input, Program};

#[test]
fn the_recorded_answers_are_reproduced() {
    let records =
        Vec::from_iter(include_str!("originals.txt").lines().filter(|line| !line.starts_with('#')));
    assert!(records.len() >= 300);
    for record in records {
        let fields = Vec::from_iter(record.splitn(4, ' '));
        let input = Input::parse(&fields[3].replace('/', "\n")).unwrap();
        assert_eq!(
            Program::ALL.map(|program| program.run(&input).second.to_string()),
            fields[..3],
            "{record}"
        );
    }
}
