//! The fewest clicks that clear the board, and the replay that shows them.

use minefield::{
    Entry, Event as GameEvent, FewestClicks, Layout, Millis, Move, Pointer, Rules,
    replay::{Replay, Standing},
};

use crate::{
    app::{Action, Msg, Phrase},
    features::replay::{Showing, show_replay},
};

const TIME_PER_CLICK: Millis = 600;
/// How long each button is seen to be down.
const PRESS_TIME: Millis = 250;

pub(super) fn describe(fewest: &FewestClicks) -> Phrase {
    let clicks = fewest.moves.len();
    if fewest.is_exact { Phrase::verbatim(clicks) } else { Msg::FigureAtMost.phrase().text("clicks", clicks) }
}

pub(super) fn watch_action(layout: &Layout, fewest: &FewestClicks) -> Action {
    let mut log = vec![Entry::new(0, GameEvent::Rules(Rules::RANKED))];
    for (count, &click) in (0..).zip(&fewest.moves) {
        let (press, release) = match click {
            Move::Open(_) => (Pointer::LeftPress, Pointer::LeftRelease),
            Move::Chord(_) => (Pointer::MiddlePress, Pointer::MiddleRelease),
            _ => (Pointer::RightPress, Pointer::RightRelease),
        };
        let (start, place) = (count * TIME_PER_CLICK, layout.size().centre(click.cell()));
        log.push(Entry::new(start, GameEvent::Pointer(press, place)));
        log.push(Entry::new(start + PRESS_TIME, GameEvent::Pointer(release, place)));
        log.extend((count == 0).then(|| Entry::new(PRESS_TIME, GameEvent::MinesLaid(layout.clone()))));
    }
    let replay = Replay::new(layout.clone(), log, Standing::Aided);
    Action::run_with(show_replay, Showing { is_solution: true, ..Showing::of(replay) })
}
