//! Our side of `scripts/benchmark`: analyses each position on standard input ROUNDS times, and prints its odds once.

use std::{error::Error, hint::black_box, io};

use minefield::{formats::mine, solver};

fn main() -> Result<(), Box<dyn Error>> {
    let rounds: u32 = std::env::args().nth(1).ok_or("usage: probabilities ROUNDS < POSITIONS")?.parse()?;
    for position in mine::read_each(io::read_to_string(io::stdin())?.bytes()) {
        let position = position?;
        for _ in 1..rounds {
            black_box(solver::analyse(black_box(&position)).finish()?);
        }
        let analysis = solver::analyse(&position).finish()?;
        let odds: Vec<f64> = position.size().cells().filter_map(|cell| analysis.probability(cell)).collect();
        println!("{odds:?}");
    }
    Ok(())
}
