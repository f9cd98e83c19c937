//! Opens and closes menus and dialogs, and stops the clock behind a dialog.

use std::mem::discriminant;

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Event as GameEvent;

use super::input::Keystroke;
use crate::{
    board::Play,
    menus::{
        command::{Command, Context, Dialog, KeysPage, Menu},
        form::Form,
        overlay::{Cursor, OpenDialog, OpenMenu, Overlay},
        style::Style,
    },
};

#[derive(SystemParam)]
pub(super) struct Navigator<'w, 's> {
    pub overlay: ResMut<'w, Overlay>,
    pub context: Context<'w>,
    pub commands: Commands<'w, 's>,
}

impl Navigator<'_, '_> {
    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Do(action) => {
                self.close();
                self.commands.trigger(action);
            }
            Command::DoAndShow(action, dialog) => {
                self.commands.trigger(action);
                self.show(dialog);
            }
            Command::Show(dialog) => self.show(dialog),
            Command::Submenu(menu) => self.overlay.menus.push(OpenMenu::new(menu)),
            Command::Close => self.close(),
        }
    }

    /// Opens a menu of the bar, in place of any other.
    pub(super) fn drop_down(&mut self, menu: Menu) {
        self.commands.trigger(Play(GameEvent::Cancel));
        self.overlay.menus = vec![OpenMenu::new(menu)];
    }

    /// Whether the key scrolls the open dialog.
    pub(super) fn pages_with(&self, key: Keystroke) -> bool {
        let takes_any_key = |open: &OpenDialog| matches!(open.dialog, Dialog::Keys(KeysPage { waiting: Some(_), .. }));
        matches!(key.code, KeyCode::PageUp | KeyCode::PageDown)
            && self.overlay.dialog.as_ref().is_some_and(|open| !takes_any_key(open))
    }

    pub(super) fn form(&self, dialog: &Dialog) -> Form {
        self.context.form(dialog, Style::new(&self.context, &self.overlay))
    }

    fn show(&mut self, dialog: Dialog) {
        let old = self.overlay.dialog.take();
        let is_running = self.context.session.is_clock_running();
        self.commands.trigger(Play(if is_running { GameEvent::Pause } else { GameEvent::Cancel }));
        // A board that arrived behind the dialog would start the clock.
        self.commands.trigger(Play(GameEvent::NoLayout));
        let paused_game = is_running || old.as_ref().is_some_and(|old| old.paused_game);
        let (cursor, scroll) = match old {
            Some(old) if discriminant(&old.dialog) == discriminant(&dialog) => (old.cursor, old.scroll),
            _ => (Cursor { focused: self.form(&dialog).first_focus(), ..default() }, 0.0),
        };
        self.overlay.menus.clear();
        self.overlay.dialog = Some(OpenDialog { dialog, cursor, scroll, paused_game });
    }

    fn close(&mut self) {
        if std::mem::take(&mut *self.overlay).dialog.is_some_and(|open| open.paused_game) {
            self.commands.trigger(Play(GameEvent::Resume));
        }
    }
}
