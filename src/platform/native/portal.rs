//! Reads a Linux desktop's preferences for a dark theme and for reduced motion, and listens for changes.

use std::{
    sync::{Arc, Mutex},
    thread,
};

use bevy::{
    prelude::*,
    tasks::{block_on, futures_lite::StreamExt},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use zbus::{Connection, Proxy, zvariant::OwnedValue};

use crate::theme::SystemPreferences;

const BUS_NAME: &str = "org.freedesktop.portal.Desktop";
const OBJECT_PATH: &str = "/org/freedesktop/portal/desktop";
const SETTINGS_INTERFACE: &str = "org.freedesktop.portal.Settings";

pub(super) fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let latest = Arc::new(Mutex::new(None));
    let inbox = latest.clone();
    // A desktop without the portal has no preferences.
    thread::spawn(move || {
        block_on(listen(|preferences| {
            latest.lock().into_iter().for_each(|mut latest| *latest = Some(preferences));
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        }))
    });
    app.add_systems(First, move |mut preferences: ResMut<SystemPreferences>| {
        *preferences = inbox.lock().ok().and_then(|latest| *latest).unwrap_or_default();
    });
}

async fn listen(report: impl Fn(SystemPreferences)) -> zbus::Result<()> {
    let settings = Proxy::new(&Connection::session().await?, BUS_NAME, OBJECT_PATH, SETTINGS_INTERFACE).await?;
    let mut changes = settings.receive_signal("SettingChanged").await?;
    loop {
        let (dark, reduced_motion) =
            (is_set(&settings, "color-scheme").await, is_set(&settings, "reduced-motion").await);
        report(SystemPreferences { dark, reduced_motion });
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}

/// Returns whether the setting is 1, which means "dark" for `color-scheme` and "reduce" for `reduced-motion`.
async fn is_set(settings: &Proxy<'_>, key: &str) -> bool {
    let value: zbus::Result<OwnedValue> = settings.call("Read", &("org.freedesktop.appearance", key)).await;
    value.is_ok_and(|value| value.downcast_ref() == Ok(1_u32))
}
