//! Cards: a few sentences with buttons, which features show beside the board.

use bevy::prelude::*;

use super::{key::Key, response::Handler};
use crate::app::{Action, AppSystems, Dismiss, Msg, Phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cards>()
        .add_systems(Update, (|mut cards: ResMut<Cards>| cards.0.clear()).in_set(AppSystems::Clear));
}

/// Features add their cards in every update, in [`AppSystems::Describe`].
#[derive(Resource, Default)]
pub(crate) struct Cards(Vec<(u8, Card)>);

impl Cards {
    /// Of several cards, the one with the lowest `order` shows.
    pub(crate) fn add(&mut self, order: u8, card: Card) {
        self.0.push((order, card));
    }

    pub(crate) fn shown(&self) -> Option<&Card> {
        self.0.iter().min_by_key(|&&(order, _)| order).map(|(_, card)| card)
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Card {
    pub sentences: Vec<Phrase>,
    pub progress: Option<Progress>,
    pub buttons: Vec<CardButton>,
    /// The words change too fast for a screen reader.
    pub is_silent: bool,
}

impl Card {
    pub(crate) fn new(sentences: Vec<Phrase>, buttons: impl IntoIterator<Item = CardButton>) -> Self {
        Self { sentences, buttons: buttons.into_iter().collect(), ..default() }
    }
}

/// Every share here is from 0 to 1.
#[derive(Clone, PartialEq)]
pub(crate) enum Progress {
    Bar(f32),
    /// A bar that a click moves.
    Timeline {
        share: f32,
        marks: Vec<TimelineMark>,
        on_seek: Handler<f32, Action>,
    },
}

/// Each is a mark at this share of the timeline.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TimelineMark {
    Tall(f32),
    Low(f32),
    High(f32),
}

#[derive(Clone, PartialEq)]
pub(crate) struct CardButton {
    pub label: Msg,
    pub action: Action,
    pub key: Option<Key>,
}

impl CardButton {
    pub(crate) fn new(label: Msg, action: Action) -> Self {
        Self { label, action, key: None }
    }

    /// A button that does what Escape does.
    pub(crate) fn dismiss(label: Msg) -> Self {
        Self::new(label, Action::trigger(Dismiss))
    }

    pub(crate) fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }
}
