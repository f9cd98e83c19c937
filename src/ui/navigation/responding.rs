//! Opens and closes menus and dialogs, and stops the clock behind a dialog.

use bevy::prelude::*;
use minefield::Event as GameEvent;

use crate::{
    board::{Play, Session},
    ui::{
        dialog::Dialog,
        overlay::{DialogFocus, OpenDialog, OpenMenu, Overlay},
        response::Response,
    },
};

/// Does what choosing an item or a button with this response does.
#[derive(Event, Clone)]
pub(crate) struct Respond(pub Response);

pub(super) fn respond(respond: On<Respond>, mut overlay: ResMut<Overlay>, mut commands: Commands) {
    let mut close = || {
        if std::mem::take(&mut *overlay).dialog.is_some_and(|open| open.paused_game) {
            commands.trigger(Play(GameEvent::Resume));
        }
    };
    match respond.0.clone() {
        Response::Close => close(),
        Response::Do(action) => {
            close();
            action.perform(&mut commands);
        }
        Response::StayAndDo(action) => action.perform(&mut commands),
        Response::Show(dialog) => commands.queue(|world: &mut World| show_dialog(world, dialog)),
        Response::Submenu(menu) => overlay.menus.push(OpenMenu::new(menu, None)),
    }
}

fn show_dialog(world: &mut World, dialog: Dialog) {
    let is_running = world.resource::<Session>().is_clock_running();
    // A board that was dealt behind the dialog would start the clock.
    for event in [if is_running { GameEvent::Pause } else { GameEvent::Cancel }, GameEvent::NoLayout] {
        world.trigger(Play(event));
        world.flush();
    }
    let form = dialog.form(world);
    let mut overlay = world.resource_mut::<Overlay>();
    let old = overlay.dialog.take();
    let paused_game = is_running || old.as_ref().is_some_and(|old| old.paused_game);
    let (focus, scroll) = match old {
        Some(old) if old.dialog == dialog => (old.focus, old.scroll),
        _ => (DialogFocus { control: form.first_focus(), ..default() }, 0.0),
    };
    (overlay.menus, overlay.popup) = default();
    overlay.dialog = Some(OpenDialog { dialog, form, focus, scroll, paused_game });
}
