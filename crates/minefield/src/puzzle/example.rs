//! Finds the position on which a lesson shows its idea.

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::{Puzzle, PuzzleTopic, rating::count_reductions, search::Search, small_game::SmallGame};
use crate::{
    Job, Seen, VisibleBoard,
    coach::{Claim, Holds, Pattern, Walk},
};

const SEED: u64 = 1;
/// Once it has a plain case, the search for a shorter one ends after these units of work.
const BUDGET: u64 = 1_000_000;

/// The plainest case of a topic, for its lesson to open with. It is the same each time.
///
/// Its numbers show the digits of the pattern's name, and touch no flag unless flags are the point. Its walk has no
/// premises, and is the shortest that the search finds.
pub fn example(topic: PuzzleTopic) -> Job<Puzzle> {
    Job::new(move |meter| async move {
        let (search, mut rng) = (Search { topic, fewest_open_cells: 0, meter }, ChaCha8Rng::seed_from_u64(SEED));
        let is_plain = |puzzle: &Puzzle| {
            puzzle.walk.as_ref().is_none_or(|walk| is_plain_case(topic, walk, puzzle.board.position()))
        };
        let difficulty = |puzzle: &Puzzle| (puzzle.walk.as_ref().map(|walk| walk.lines.len()), puzzle.rating);
        let mut plainest: Option<Puzzle> = None;
        loop {
            let found = search.play(SmallGame::deal(&mut rng), &mut rng).await.filter(is_plain);
            plainest = plainest.into_iter().chain(found).min_by_key(difficulty);
            if let Some(puzzle) = plainest.take_if(|_| search.meter.spent() > BUDGET) {
                return puzzle;
            }
        }
    })
}

/// Whether the walk shows just what the topic's name and its lesson say.
fn is_plain_case(topic: PuzzleTopic, walk: &Walk, position: &VisibleBoard) -> bool {
    let has = |is_meant: fn(Claim) -> bool| walk.lines.iter().any(|line| is_meant(line.claim));
    let PuzzleTopic::Pattern(pattern) = topic else {
        return count_reductions(walk) == 1 && has(|claim| claim == Claim::Reduced { has: 2, needs: 1 });
    };
    let about_numbers = || walk.lines.iter().filter(|line| !line.numbers.is_empty());
    let touches_flag = about_numbers().flat_map(|line| &line.known_mines).any(|&mine| position.get(mine) == Seen::Flag);
    let mut numbers: Vec<_> = about_numbers().flat_map(|line| line.numbers.clone()).collect();
    numbers.sort();
    numbers.dedup();
    let shows = |digits: &[u8]| {
        numbers.iter().map(|&cell| position.get(cell)).eq(digits.iter().map(|&digit| Seen::Number(digit)))
    };
    match pattern {
        Pattern::Satisfied => shows(&[1]),
        _ if touches_flag => false,
        Pattern::Filled => true,
        Pattern::Chain => {
            walk.lines.iter().flat_map(|line| &line.groups).filter_map(|group| group.fact.holds()).all(Holds::is_exact)
        }
        Pattern::OneOne => shows(&[1, 1]),
        Pattern::OneTwo => shows(&[1, 2]) || shows(&[2, 1]),
        Pattern::OneTwoOne => shows(&[1, 2, 1]),
        Pattern::OneTwoTwoOne => shows(&[1, 2, 2, 1]),
        // The bend may come first, second or last in the order of the cells.
        Pattern::Corner => shows(&[3, 1, 1]) || shows(&[1, 3, 1]) || shows(&[1, 1, 3]),
        Pattern::Group => !has(|claim| matches!(claim, Claim::Passes { .. })),
        Pattern::Count => !numbers.is_empty() && has(|claim| matches!(claim, Claim::TotalUsedUp { .. })),
        Pattern::Cases => {
            let supposes_mine = walk.lines[0].claim == Claim::Suppose && walk.lines[0].safe.is_empty();
            supposes_mine && numbers.iter().all(|&cell| matches!(position.get(cell), Seen::Number(1 | 2)))
        }
    }
}
