//! Shift, Ctrl, Alt, Cmd and Space, as they are at each event.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};
use winit::{event::WindowEvent as RawEvent, keyboard::ModifiersState};

use crate::app::is_mac;

const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const CONTROL: [KeyCode; 2] = [KeyCode::ControlLeft, KeyCode::ControlRight];
const ALT: [KeyCode; 2] = [KeyCode::AltLeft, KeyCode::AltRight];
const COMMAND: [KeyCode; 2] = [KeyCode::SuperLeft, KeyCode::SuperRight];

/// The keys that are held. They are tracked by event, because `ButtonInput` knows only the state at the end of the frame.
#[derive(Resource, Default)]
pub(super) struct Modifiers {
    pub held: Vec<KeyCode>,
    /// Alt is down and nothing else has happened, so its release opens the menu.
    pub alt_alone: bool,
}

impl Modifiers {
    pub(super) fn shift(&self) -> bool {
        self.holds(SHIFT)
    }

    pub(super) fn alt(&self) -> bool {
        self.holds(ALT)
    }

    /// Ctrl, or the key that a Mac calls Cmd.
    pub(super) fn command(&self) -> bool {
        self.holds(CONTROL) || self.holds(COMMAND)
    }

    pub(super) fn makes_right_click(&self) -> bool {
        self.holds(CONTROL) && is_mac()
    }

    pub(super) fn space(&self) -> bool {
        self.held.contains(&KeyCode::Space)
    }

    fn holds(&self, keys: [KeyCode; 2]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }
}

/// What the system itself says of the modifiers. Key events are not enough: none comes when Cmd is released after a
/// screenshot on a Mac, and a browser reports a pinch on a trackpad as the wheel with a Ctrl that nobody pressed.
#[derive(SystemParam)]
pub(super) struct SystemReports<'w, 's> {
    events: Option<MessageReader<'w, 's, RawWinitWindowEvent>>,
    latest: Local<'s, ModifiersState>,
}

impl SystemReports<'_, '_> {
    /// Returns the modifiers at each of this update's events for which [`needs_modifiers`] holds.
    pub(super) fn read(&mut self) -> VecDeque<ModifiersState> {
        let mut states = VecDeque::new();
        let mut events = self.events.iter_mut().flat_map(MessageReader::read).map(|raw| &raw.event).peekable();
        while let Some(event) = events.next() {
            match event {
                RawEvent::ModifiersChanged(modifiers) => *self.latest = modifiers.state(),
                RawEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                    states.push_back(match events.peek() {
                        // In a browser, the report of a key's modifiers comes after the key.
                        Some(RawEvent::ModifiersChanged(next)) if cfg!(target_arch = "wasm32") => next.state(),
                        _ => *self.latest,
                    });
                }
                RawEvent::MouseInput { .. } | RawEvent::MouseWheel { .. } => states.push_back(*self.latest),
                _ => {}
            }
        }
        states
    }
}

pub(super) fn needs_modifiers(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput(key) => key.state.is_pressed(),
        other => matches!(other, WindowEvent::MouseButtonInput(_) | WindowEvent::MouseWheel(_)),
    }
}

pub(super) fn agree_with_system(In(state): In<ModifiersState>, mut modifiers: ResMut<Modifiers>) {
    let reported = [
        (SHIFT, state.shift_key()),
        (CONTROL, state.control_key()),
        (ALT, state.alt_key()),
        (COMMAND, state.super_key()),
    ];
    for (keys, is_down) in reported {
        if !is_down {
            modifiers.held.retain(|key| !keys.contains(key));
        } else if !modifiers.holds(keys) {
            modifiers.held.push(keys[0]);
        }
    }
}

pub(super) fn cancel_alt_tap(mut modifiers: ResMut<Modifiers>) {
    modifiers.alt_alone = false;
}
