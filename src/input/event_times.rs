//! The times at which presses and releases happened. A browser tells them, and holds the events back until its next frame.

use std::collections::VecDeque;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};
use minefield::Millis;

/// One time for each press and release that this update has received, of a button, a key or a finger.
#[derive(Resource, Default)]
pub(crate) struct EventTimes(pub VecDeque<Millis>);

impl EventTimes {
    /// Returns a time for each event, if it is known. A movement takes the time of the press or release after it.
    pub(super) fn assign(&mut self, events: &[&WindowEvent]) -> Vec<Option<Millis>> {
        let mut times = std::mem::take(&mut self.0);
        // The window library has dropped or added an event, so the times would go to the wrong ones.
        if times.len() != events.iter().filter(|event| is_press_or_release(event)).count() {
            times.clear();
        }
        let time_of = |event: &&WindowEvent| match is_press_or_release(event) {
            true => times.pop_front(),
            false => times.front().copied(),
        };
        events.iter().map(time_of).collect()
    }
}

fn is_press_or_release(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::TouchInput(touch) => touch.phase != TouchPhase::Moved,
        other => matches!(other, WindowEvent::MouseButtonInput(_) | WindowEvent::KeyboardInput(_)),
    }
}
