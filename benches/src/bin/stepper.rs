//! The rival of `snake solve`: the stepper behind a plain byte reader, on standard input.

use std::io::{self, BufWriter, Read, Write};

use snake_benches::Stepper;
use snake_benches::plain::PlainGame;

/// Far more than the text of any contest game.
const MARGIN: usize = 4 << 10;

fn main() -> io::Result<()> {
    let mut input = io::stdin().lock();
    let mut output = BufWriter::new(io::stdout().lock());
    let mut stepper = Stepper::default();
    let mut game = PlainGame::default();
    // Reading in pieces that stay in the cache is quicker than reading the whole stream first.
    let mut buffer = Vec::with_capacity(128 << 10);
    loop {
        let room = buffer.capacity() - buffer.len();
        let is_last = input.by_ref().take(room as u64).read_to_end(&mut buffer)? < room;
        let mut bytes = buffer.iter();
        while (is_last || bytes.len() > MARGIN) && game.read(&mut bytes).is_some() {
            let second = stepper.solve(game.size, &game.apples, &game.turns).second;
            output.write_all(itoa::Buffer::new().format(second).as_bytes())?;
            output.write_all(b"\n")?;
        }
        if is_last {
            return output.flush();
        }
        buffer.drain(..buffer.len() - bytes.len());
    }
}
