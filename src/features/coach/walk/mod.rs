//! A proof that the player steps through: the words of each line, its picture on the board, and its card.

mod picture;
mod wording;

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{
    Cell,
    coach::{Line, Walk},
};

pub(crate) use picture::outline;
pub(crate) use wording::pattern_name;

use crate::{
    app::{Action, Msg, Ring, RingedNumber},
    board::ShownCells,
    board_view::Highlights,
    layout::{Geometry, Room},
    ui::{Card, CardPart, Key, ProofLine, PushButton},
};

/// The most lines that stay in sight after they have been read.
const PAST_LINES: usize = 2;
/// A dock of this height, in logical pixels, has room for them.
const TALL_DOCK: f32 = 300.0;
/// A line that speaks of several numbers gives them all this ring. Those that are named one by one take the others.
const SHARED_RING: Ring = Ring::Corners;
const OWN_RINGS: [Ring; PAST_LINES + 1] = [Ring::Circle, Ring::Square, Ring::Hexagon];

/// A walk, at one of its lines.
pub(super) struct WalkAt<'a> {
    pub walk: &'a Walk,
    pub place: usize,
}

impl WalkAt<'_> {
    pub(super) fn is_last(&self) -> bool {
        self.place + 1 == self.walk.lines.len()
    }

    fn line(&self) -> &Line {
        &self.walk.lines[self.place]
    }

    /// The ring of each line so far. A number keeps its ring, and a new one takes the ring that has rested longest.
    fn rings(&self) -> Vec<Ring> {
        let mut wearers: Vec<(Ring, Option<Cell>)> = OWN_RINGS.map(|ring| (ring, None)).into();
        let ring_of = |line: &Line| {
            let [number] = line.numbers[..] else { return SHARED_RING };
            let (ring, _) = wearers.remove(wearers.iter().position(|&(_, cell)| cell == Some(number)).unwrap_or(0));
            wearers.push((ring, Some(number)));
            ring
        };
        self.walk.lines[..=self.place].iter().map(ring_of).collect()
    }

    /// Draws the line's picture, and returns its card, which still lacks the button that goes on.
    pub(super) fn show(&self, back: Action, view: &mut WalkView) -> Card {
        let (rings, dock) = (self.rings(), view.geometry.dock.cards);
        let is_beside_board = dock.min.x >= view.geometry.frame.max.x;
        let has_room = is_beside_board && dock.height() as f32 >= TALL_DOCK * view.room.scale;
        let shown = if has_room { self.place.saturating_sub(PAST_LINES) } else { self.place }..=self.place;
        for place in shown.clone() {
            let numbers = &self.walk.lines[place].numbers;
            if place == self.place || numbers.len() == 1 {
                picture::ring_numbers(numbers, rings[place], &mut view.highlights);
            }
        }
        picture::mark_cells(self, &mut view.highlights);

        let count = self.walk.lines.len();
        let line = |place: usize| {
            let (line, is_past) = (&self.walk.lines[place], place < self.place);
            let number = line.numbers.first().map(|&cell| view.ringed(cell, rings[place]));
            let aside = Msg::WalkPlace.phrase().text("line", place + 1).text("lines", count);
            let sentences = vec![wording::word_line(line, number)];
            CardPart::Line(ProofLine { sentences, aside: (!is_past && count > 1).then_some(aside), is_past })
        };
        let title =
            if self.place < self.walk.premises { Msg::WalkPremises } else { wording::pattern_name(self.walk.pattern) };
        let back = PushButton::new(Msg::ButtonPrevious, back).spoken(Msg::SpeechStepBack);
        Card {
            back_button: Some(back.key(Key::Named(KeyCode::Backspace)).fixed_width(2.2)),
            text: shown.map(line).collect(),
            ..Card::new(title).steady()
        }
    }
}

/// What a walk is drawn from and into.
#[derive(SystemParam)]
pub(super) struct WalkView<'w, 's> {
    pub highlights: ResMut<'w, Highlights>,
    cells: ShownCells<'w, 's>,
    geometry: Res<'w, Geometry>,
    room: Res<'w, Room>,
}

impl WalkView<'_, '_> {
    pub(super) fn ringed(&self, cell: Cell, ring: Ring) -> RingedNumber {
        RingedNumber { cell, digit: self.cells.number(cell).unwrap_or_default(), ring }
    }
}
