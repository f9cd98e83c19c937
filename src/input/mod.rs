//! Window events, taken one by one and in order, so that each acts at its own position.

mod hold;
mod keyboard;
mod mouse;
mod touch;

use bevy::{prelude::*, window::WindowEvent};
use minefield::Event as GameEvent;

use crate::{actions::Action, board::Play, menus::MenuInput, schedule::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<mouse::Mouse>()
        .init_resource::<keyboard::Modifiers>()
        .init_resource::<touch::Fingers>()
        .add_plugins(hold::plugin)
        .add_systems(PreUpdate, (read_window_events, touch::finish_long_press).chain().in_set(Step::Input));
}

/// Commands run in order, each with all that it triggers, so an event sees what the one before it did.
fn read_window_events(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => commands.run_system_cached_with(mouse::move_to, moved.position),
            WindowEvent::MouseButtonInput(click) => {
                commands.run_system_cached(hold::restart);
                commands.run_system_cached(keyboard::spend_alt);
                commands.run_system_cached_with(mouse::use_button, *click);
            }
            WindowEvent::MouseWheel(wheel) => commands.run_system_cached_with(mouse::turn_wheel, *wheel),
            WindowEvent::TouchInput(touch) => commands.run_system_cached_with(touch::use_finger, *touch),
            // A window that makes room for a menu slides an item under the held button.
            WindowEvent::WindowMoved(_) => commands.run_system_cached(mouse::let_go_of_menus),
            WindowEvent::KeyboardInput(key) => commands.run_system_cached_with(keyboard::use_key, key.clone()),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                commands.run_system_cached(mouse::let_go);
                commands.insert_resource(touch::Fingers::default());
                commands.insert_resource(keyboard::Modifiers::default());
                commands.trigger(MenuInput::FocusLost);
            }
            WindowEvent::WindowOccluded(window) if window.occluded => commands.trigger(Play(GameEvent::Pause)),
            #[cfg(not(target_arch = "wasm32"))]
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                commands.trigger(crate::files::OpenFile::at(path_buf))
            }
            WindowEvent::WindowCloseRequested(_) => commands.trigger(Action::Exit),
            _ => {}
        }
    }
}
