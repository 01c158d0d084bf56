//! Answers as the catalogue's mistake of the given name does. Without a name, lists the names.

#[path = "../../src/bin/snake/judge/mistakes/mod.rs"]
mod mistakes;

fn main() {
    let Some(name) = std::env::args().nth(1) else {
        return mistakes::CATALOGUE.iter().for_each(|mistake| println!("{}", mistake.name));
    };
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pairs = text.lines().filter_map(|line| line.split_once(' '));
    let apples = Vec::from_iter(pairs.clone().filter_map(|(row, column)| Some((row.parse().ok()?, column.parse().ok()?))));
    let turns = pairs.skip(apples.len()).map(|(second, letter)| (second.parse().unwrap(), letter.parse().unwrap()));
    let size = text.lines().next().unwrap().parse().unwrap();
    let mistake = mistakes::CATALOGUE.iter().find(|mistake| mistake.name == name).unwrap();
    println!("{}", mistake.answer(size, &apples, &Vec::from_iter(turns)));
}
