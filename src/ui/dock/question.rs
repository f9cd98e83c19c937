//! Asks before something precious goes. The question is a card and not a dialog, so it does not pause the game.

use bevy::prelude::*;

use super::{Cards, Urgency};
use crate::{
    app::{Action, AppSystems, Msg, Screen},
    board::{Board, Revision, Shown},
    board_view::BoardUsed,
    ui::{Card, Key, PushButton},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenQuestion>()
        .add_observer(ask)
        .add_observer(|_: On<BoardUsed>, open: ResMut<OpenQuestion>, cards: ResMut<Cards>| drop_question(open, cards))
        .add_systems(Update, show_question.in_set(AppSystems::Describe));
}

/// Trigger this to ask. To play on is to decline.
#[derive(Event, Clone)]
pub(crate) struct Question {
    pub title: Msg,
    pub text: Msg,
    /// The label of the button that runs `action`.
    pub consent: Msg,
    pub action: Action,
}

/// The question, and the game and the screen that it is about.
#[derive(Resource, Default)]
struct OpenQuestion(Option<(Question, AskedAbout)>);

#[derive(PartialEq)]
enum AskedAbout {
    Game(Revision),
    Screen(Screen),
}

impl AskedAbout {
    /// A replay's board changes by itself, which answers nothing.
    fn of(board: &Board, screen: Screen) -> Self {
        if screen == Screen::Play { Self::Game(board.revision()) } else { Self::Screen(screen) }
    }
}

/// The card is there at once, for an answer that comes within the same update.
fn ask(
    question: On<Question>,
    (board, screen): (Shown<&Board>, Res<State<Screen>>),
    mut open: ResMut<OpenQuestion>,
    mut cards: ResMut<Cards>,
) {
    open.0 = Some((question.clone(), AskedAbout::of(&board, **screen)));
    cards.clear();
    cards.add(Urgency::Question, card_of(&question));
}

fn drop_question(mut open: ResMut<OpenQuestion>, mut cards: ResMut<Cards>) {
    if open.0.take().is_some() {
        cards.clear();
    }
}

fn show_question(
    board: Shown<&Board>,
    screen: Res<State<Screen>>,
    mut open: ResMut<OpenQuestion>,
    mut cards: ResMut<Cards>,
) {
    open.0.take_if(|(_, subject)| *subject != AskedAbout::of(&board, **screen));
    if let Some((question, _)) = &open.0 {
        cards.add(Urgency::Question, card_of(question));
    }
}

fn card_of(question: &Question) -> Card {
    let decline = Action::run(drop_question);
    let answers = vec![
        PushButton::new(question.consent, decline.clone().then(question.action.clone()))
            .main()
            .key(Key::Named(KeyCode::Enter)),
        PushButton::new(Msg::ButtonCancel, decline.clone()),
    ];
    Card { answers, ..Card::new(question.title).says(vec![question.text.into()]).closed_by(decline) }
}
