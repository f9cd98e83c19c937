//! The first half of a lesson, which shows its idea on a board.

use bevy::prelude::*;
use minefield::puzzle::{Puzzle, PuzzleTopic};

use super::{
    buttons::next_button,
    course::Lesson,
    training::{Activity, Training, ask_for_puzzle, show_solution},
};
use crate::{
    app::{Action, Msg},
    board_view::Highlights,
    features::coach::{Coach, OddsOverlay, outline, show_odds},
    theme::Highlight,
    ui::{Card, CardPart, PushButton},
};

/// A guess has no proof that the coach could walk, so its lesson has lines of its own.
const FIFTY_FIFTY_LINES: [Msg; 5] =
    [Msg::IdeaFiftyFifty, Msg::ExamplePair, Msg::ExampleOneWay, Msg::ExampleOtherWay, Msg::ExampleTakeIt];
const SAFEST_GUESS_LINES: [Msg; 3] = [Msg::IdeaSafestGuess, Msg::ExampleOdds, Msg::ExampleSafest];

pub(super) struct Example<'a> {
    pub topic: PuzzleTopic,
    pub puzzle: &'a Puzzle,
    pub line: usize,
}

impl Example<'_> {
    pub(super) fn card(&self, coach: &Coach, odds: &OddsOverlay, highlights: &mut Highlights) -> Card {
        let lesson = Lesson::Puzzles(self.topic);
        let your_turn = next_button(Msg::ButtonYourTurn, Action::run(begin_turn));
        let lines: &[Msg] = match self.topic {
            PuzzleTopic::FiftyFifty => &FIFTY_FIFTY_LINES,
            PuzzleTopic::SafestGuess => &SAFEST_GUESS_LINES,
            _ if coach.has_walked() => {
                let mut card = Card::new(lesson.name()).says(vec![lesson.idea().into()]).with_title_button(your_turn);
                card.text.push(CardPart::Link(PushButton::new(Msg::ButtonShowAgain, Action::run(show_solution))));
                return card;
            }
            _ => {
                let show = next_button(Msg::ButtonShowMe, Action::run(show_solution));
                return Card::new(lesson.name()).says(vec![lesson.idea().into()]).with_title_button(show);
            }
        };
        let (line, is_last) = (lines[self.line.min(lines.len() - 1)], self.line + 1 >= lines.len());
        self.draw(line, highlights);
        let button = if is_last { your_turn } else { next_button(Msg::ButtonNextLine, Action::run(next_line)) };
        let mut card = Card::new(lesson.name()).says(vec![line.into()]).with_title_button(button);
        card.text.extend(odds.untouched_cells().map(CardPart::Note));
        card
    }

    fn draw(&self, line: Msg, highlights: &mut Highlights) {
        let cells = &self.puzzle.good_guesses;
        match line {
            Msg::ExamplePair | Msg::ExampleTakeIt => highlights.add_group(outline(cells)),
            Msg::ExampleOneWay | Msg::ExampleOtherWay => {
                let (first, second) = cells.split_at(1);
                let (mine, safe) = if line == Msg::ExampleOneWay { (first, second) } else { (second, first) };
                highlights.add(Highlight::SupposedMine, mine);
                highlights.add(Highlight::SupposedSafe, safe);
            }
            Msg::ExampleSafest => highlights.add(Highlight::Guess, cells),
            _ => {}
        }
    }
}

fn next_line(training: Option<ResMut<Training>>, mut commands: Commands) {
    let Some(mut training) = training else { return };
    training.example_line = training.example_line.map(|line| line + 1);
    if training.activity == Activity::Lesson(PuzzleTopic::SafestGuess) {
        commands.run_system_cached(show_odds);
    }
}

fn begin_turn(training: Option<ResMut<Training>>, mut commands: Commands) {
    if let Some(mut training) = training {
        (training.example_line, training.posed) = (None, None);
        commands.run_system_cached(ask_for_puzzle);
    }
}
