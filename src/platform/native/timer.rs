//! Wakes the sleeping game when its [`Alarm`] is due.

use std::{
    sync::mpsc::{RecvTimeoutError, channel},
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::app::{Alarm, AppSystems, Clock};

pub(super) fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let (waits, inbox) = channel();
    thread::spawn(move || {
        let mut wait = Duration::MAX;
        loop {
            wait = match inbox.recv_timeout(wait) {
                Ok(wait) => wait,
                Err(RecvTimeoutError::Timeout) if event_loop.send_event(WinitUserEvent::WakeUp).is_ok() => {
                    Duration::MAX
                }
                Err(_) => return,
            };
        }
    });
    let set_timer = move |alarm: Res<Alarm>, clock: Res<Clock>| {
        waits.send(alarm.time().map_or(Duration::MAX, |time| clock.until(time))).ok();
    };
    app.add_systems(Last, set_timer.in_set(AppSystems::Sleep));
}
