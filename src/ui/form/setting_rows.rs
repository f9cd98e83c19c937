//! The rows of the settings dialog, which features add.

use bevy::prelude::*;

use crate::{
    app::{Action, Msg, Phrase, Switch},
    ui::{
        ButtonKind, Item, PushButton, Response,
        sources::{add_source, describe_parts},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SettingsPage {
    Play,
    Assists,
    Speed,
    Look,
    Controls,
    SoundAndLanguage,
}

pub(crate) struct SettingRow {
    pub name: Msg,
    /// The line under the name.
    pub explanation: Phrase,
    pub buttons: Vec<PushButton>,
}

impl SettingRow {
    pub(crate) fn new(name: Msg, explanation: Msg, buttons: Vec<PushButton>) -> Self {
        Self { name, explanation: explanation.into(), buttons }
    }

    pub(crate) fn switch<S: Switch>(name: Msg, explanation: Msg, current: &S) -> Self {
        Self::switch_by(name, explanation, **current, Action::set(S::from(!**current)))
    }

    /// A switch that is no setting of its own.
    pub(crate) fn switch_by(name: Msg, explanation: Msg, is_on: bool, toggle: Action) -> Self {
        let switch = PushButton::new(name, Response::StayAndDo(toggle)).kind(ButtonKind::Switch).on(is_on);
        Self::new(name, explanation, vec![switch])
    }

    /// A switch that does not apply shows as off, and keeps its value for later.
    pub(crate) fn only_if(mut self, applies: bool) -> Self {
        let limited = |button: PushButton| PushButton { is_on: button.is_on && applies, ..button.only_if(applies) };
        self.buttons = self.buttons.into_iter().map(limited).collect();
        self
    }

    pub(crate) fn list(name: Msg, explanation: Msg, items: impl IntoIterator<Item = Item>) -> Self {
        Self::new(name, explanation, vec![PushButton::drop_down(name, items.into_iter().collect())])
    }
}

pub(crate) trait AddSettingRows {
    /// Adds a system that describes some rows of a page. A lower `order` comes first.
    fn add_setting_rows<M>(
        &mut self,
        page: SettingsPage,
        order: u8,
        rows: impl IntoSystem<(), Vec<SettingRow>, M> + 'static,
    ) -> &mut Self;
}

impl AddSettingRows for App {
    fn add_setting_rows<M>(
        &mut self,
        page: SettingsPage,
        order: u8,
        rows: impl IntoSystem<(), Vec<SettingRow>, M> + 'static,
    ) -> &mut Self {
        add_source(self, page, order, rows)
    }
}

/// The rows of a page, as they are now.
pub(crate) fn describe_rows(world: &mut World, page: SettingsPage) -> Vec<SettingRow> {
    describe_parts(world, |other: SettingsPage| other == page)
}
