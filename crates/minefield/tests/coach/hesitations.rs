//! Where a player stopped to think.

use minefield::{
    coach::Pattern,
    replay::{Replay, Standing},
    *,
};

/// The length and the pattern of each hesitation. A click at the top left leaves a 1-2-1 above the third row.
fn hesitations(later: &[(Millis, Event)]) -> Vec<(Millis, Option<Pattern>)> {
    let layout = Layout::new("5x5x3".parse().unwrap(), [[1, 2], [3, 2], [0, 4]].map(|[x, y]| Cell::new(x, y))).unwrap();
    let (mut game, mut grid) = (Game::new(layout.size(), Rules::RANKED), PlainGrid::new(layout.size()));
    for (time, event) in [open(0, 0, 0), (0, Event::MinesLaid(layout.clone()))].iter().chain(later) {
        game.apply(Entry::new(*time, event.clone()), &mut grid);
    }
    let found = Replay::new(layout, game.log().to_vec(), Standing::Known).hesitations().finish();
    found.iter().map(|one| (one.length, one.sight.map(|sight| sight.pattern))).collect()
}

fn open(time: Millis, column: u16, row: u16) -> (Millis, Event) {
    (time, Event::Move(Move::Open(Cell::new(column, row))))
}

#[test]
fn a_long_wait_is_named_by_what_there_was_to_see() {
    let found = hesitations(&[open(6000, 2, 2), open(6300, 0, 2), open(6600, 4, 2), open(6900, 2, 3)]);
    assert_eq!(found, [(6000, Some(Pattern::OneOne))]);
}

#[test]
fn an_even_pace_has_none_however_slow_and_a_pause_is_none() {
    assert_eq!(hesitations(&[open(5000, 2, 2), open(10_000, 0, 2), open(15_000, 4, 2)]), []);
    let paused =
        [(100, Event::Pause), (60_000, Event::Resume), open(60_200, 2, 2), open(60_500, 0, 2), open(60_800, 4, 2)];
    assert_eq!(hesitations(&paused), []);
}
