//! Follows the hints through no-guess Expert boards, and reports which patterns come up and how long their walks are.
//!
//! The arguments are the number of boards, 1,000 unless given, and perhaps a grade (`single`, `pair` or `deep`).

use std::{collections::BTreeMap, error::Error};

use minefield::{
    coach::{self, Hint, Pattern, Step},
    *,
};

const FIRST: Cell = Cell::new(3, 3);

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let boards: u64 = arguments.next().map_or(Ok(1000), |count| count.parse())?;
    let grade = match arguments.next().as_deref() {
        None => None,
        Some("single") => Some(Grade::Single),
        Some("pair") => Some(Grade::Pair),
        Some("deep") => Some(Grade::Deep),
        Some(_) => return Err("usage: walks [BOARDS [single|pair|deep]]".into()),
    };
    let mut tally = Tally::default();
    for seed in 0..boards {
        follow_hints(generator::no_guess(Size::EXPERT, FIRST, grade, seed).finish()?.layout, &mut tally)?;
    }
    tally.print(boards);
    Ok(())
}

/// Plays a board by doing all that each hint's walk shows.
fn follow_hints(layout: Layout, tally: &mut Tally) -> Result<(), Box<dyn Error>> {
    let size = layout.size();
    let (mut game, mut grid) = (Game::new(size, Rules::RANKED), PlainGrid::new(size));
    game.apply(Entry::new(0, Event::Move(Move::Open(FIRST))), &mut grid);
    game.apply(Entry::new(0, Event::MinesLaid(layout)), &mut grid);
    while game.phase() != Phase::Won {
        let Some(Hint::Step(step)) = coach::hint(&VisibleBoard::of(size, &grid)).finish()? else {
            return Err("the hints ran out on a no-guess board".into());
        };
        tally.add(&step);
        let moves = step.walk.mines().into_iter().map(Move::Mark).chain(step.walk.safe().into_iter().map(Move::Open));
        game.apply(Entry::new(0, Event::Moves(moves.collect())), &mut grid);
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    /// The number of lines in each walk, by pattern.
    lengths: BTreeMap<Pattern, Vec<usize>>,
    /// The steps that need more than one number, or the mine total.
    hard: usize,
    without_short_walk: usize,
}

impl Tally {
    fn add(&mut self, step: &Step) {
        self.lengths.entry(step.walk.pattern).or_default().push(step.walk.lines.len());
        self.hard += usize::from(step.numbers.len() > 1 || step.total);
        self.without_short_walk += usize::from(!step.walk.is_short());
    }

    fn print(&self, boards: u64) {
        let hints: usize = self.lengths.values().map(Vec::len).sum();
        let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole.max(1) as f64;
        println!("{hints} hints on {boards} boards, of which {} need more than one number\n", self.hard);
        println!("| Pattern | Hints | Share | Mean lines | Most lines |\n| --- | --- | --- | --- | --- |");
        for (pattern, lengths) in &self.lengths {
            let (count, most) = (lengths.len(), lengths.iter().max().unwrap_or(&0));
            let mean = lengths.iter().sum::<usize>() as f64 / count as f64;
            println!("| `{}` | {count} | {:.2}% | {mean:.1} | {most} |", pattern.id(), percent(count, hints));
        }
        let share = percent(self.without_short_walk, self.hard);
        println!(
            "\nNo short walk: {}, or {share:.2}% of those that need more than one number",
            self.without_short_walk
        );
    }
}
