//! Plays sounds on a thread of its own, which holds the device only while there is something to play.

use std::{
    num::NonZero,
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, buffer::SamplesBuffer};

use crate::audio::{SAMPLE_RATE, Speaker};

/// The device is closed this long after the last sound, because an open stream costs processor time even in silence.
const IDLE_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let (requests, inbox) = channel();
    thread::spawn(move || play_requests(&inbox));
    app.add_observer(move |request: On<Speaker>| _ = requests.send(request.clone()));
}

fn play_requests(inbox: &Receiver<Speaker>) {
    let rate = NonZero::new(SAMPLE_RATE).expect("the rate is not 0");
    let mut is_device_missing = false;
    while let Ok(request) = inbox.recv() {
        // If there was no device, it is not looked for again until the player has turned sound off and on.
        let mut sink = if matches!(request, Speaker::Play(_)) && !is_device_missing { open() } else { None };
        is_device_missing = matches!(request, Speaker::Play(_)) && sink.is_none();
        let mut next = Ok(request);
        while let (Some(open), Ok(Speaker::Play(samples))) = (&mut sink, next) {
            open.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
            next = inbox.recv_timeout(IDLE_TIMEOUT);
        }
    }
}

/// Opens the default device, if there is one. A missing or unplugged device is not reported as an error.
fn open() -> Option<MixerDeviceSink> {
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(|_| {});
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(sink)
}
