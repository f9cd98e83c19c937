//! Aids, such as a hint or undo, make a game practice. The first one ever asks before it does, and so does any that
//! would use up the day's only try. A setting locks them all, and so does a server that referees the game.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Event as GameEvent;

use crate::{
    app::{Action, AddSetting, Msg, Toast, switch},
    board::{LiveGame, PlayOnScreen, Shown},
    game::rules::AidsLocked,
    ui::{Item, Question},
};

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<KnowsPractice>();
}

switch! {
    /// The player has been told that an aid makes a game practice.
    struct KnowsPractice, stored as "knows-practice", default false
}

#[derive(SystemParam)]
pub(crate) struct Aids<'w, 's> {
    are_locked: Res<'w, AidsLocked>,
    game: Option<Shown<'w, 's, LiveGame>>,
}

impl Aids<'_, '_> {
    /// The lock holds for the player's own games. Lessons, replays and the analysis board are free of it.
    pub(crate) fn are_allowed(&self) -> bool {
        self.game.as_ref().is_none_or(|game| !self.are_locked.0 && !game.is_refereed)
    }

    fn is_refereed(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_refereed)
    }

    /// While the aids are locked, this item says why they are greyed.
    pub(crate) fn unlock_item(&self) -> Option<Item> {
        (!self.are_allowed() && !self.is_refereed())
            .then(|| Item::new(Msg::ItemUnlockAids, Action::set(AidsLocked(false))))
    }
}

/// The same action, after it has made the game practice.
pub(crate) fn as_aid(action: Action) -> Action {
    Action::run_with(ask_or_aid, (action, None))
}

/// Does the same as [`as_aid`], but a player who knows what an aid costs is asked too, in these words.
pub(crate) fn as_unasked_aid(action: Action, reminder: Msg) -> Action {
    Action::run_with(ask_or_aid, (action, Some(reminder)))
}

/// The same action, after a question if the game on screen is the day's only try.
pub(crate) fn spending_try(action: Action) -> Action {
    Action::run_with(ask_or_spend_try, action)
}

fn ask_or_aid(
    In((action, reminder)): In<(Action, Option<Msg>)>,
    knows: Res<KnowsPractice>,
    aids: Aids,
    mut commands: Commands,
) {
    if !aids.are_allowed() {
        commands.write_message(Toast(if aids.is_refereed() { Msg::ToastNoAids } else { Msg::ToastAidsLocked }.into()));
        return;
    }
    let aid = Action::trigger(PlayOnScreen(GameEvent::Aid)).then(action);
    let costs_record = aids.game.as_ref().is_some_and(|game| !game.is_only_try() && !game.is_practice());
    let text = if knows.0 { reminder } else { Some(Msg::AskPractice) };
    let Some(text) = text.filter(|_| costs_record) else {
        return spending_try(aid).perform(&mut commands);
    };
    let action = Action::set(KnowsPractice(true)).then(aid);
    commands.trigger(Question { title: Msg::AskPracticeTitle, text, consent: Msg::ButtonContinue, action });
}

fn ask_or_spend_try(In(action): In<Action>, game: Option<Shown<LiveGame>>, mut commands: Commands) {
    if game.is_some_and(|game| game.is_only_try()) {
        commands.trigger(Question {
            title: Msg::AskTryTitle,
            text: Msg::AskSpendTry,
            consent: Msg::ButtonContinue,
            action,
        });
    } else {
        action.perform(&mut commands);
    }
}
