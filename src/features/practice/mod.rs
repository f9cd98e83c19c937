//! Aids, such as a hint or undo, make a game practice. The first one ever asks before it does.

use bevy::prelude::*;
use minefield::Event as GameEvent;

use crate::{
    app::{Action, AddSetting, Msg, switch},
    board::Play,
    ui::{Dialog, Form, Response},
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<KnowsPractice>();
}

switch! {
    /// The player has been told that an aid makes a game practice.
    struct KnowsPractice, stored as "knows-practice", default false
}

/// The same action, after it has made the game practice.
pub(crate) fn as_aid(action: Action) -> Action {
    Action::run_with(ask_or_aid, action)
}

fn ask_or_aid(In(action): In<Action>, knows: Res<KnowsPractice>, mut commands: Commands) {
    // The game is marked first, because a retry replaces it and must still use up a daily board's try.
    let aid = Action::set(KnowsPractice(true)).then(Action::trigger(Play(GameEvent::Aid))).then(action);
    if knows.0 { aid } else { Dialog::with(warning_form, aid).show() }.perform(&mut commands);
}

fn warning_form(In(aid): In<Action>) -> Form {
    Form::new(Msg::PracticeTitle)
        .text(Msg::PracticeWarning)
        .buttons([(Msg::ButtonContinue, aid.into()), (Msg::ButtonCancel, Response::Close)])
}
