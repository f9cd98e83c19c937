//! Gives an X11 window a background. Without one, a window that grows shows white until its next frame.

use bevy::{prelude::*, window::RawHandleWrapper};
use winit::raw_window_handle::RawWindowHandle;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt};

const FRAME_GREY: u32 = 0xFF_C0_C0_C0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, set_background);
}

/// It is only for looks, so a failure is not worth a word.
fn set_background(window: Single<&RawHandleWrapper>) {
    if let RawWindowHandle::Xlib(handle) = window.get_window_handle()
        && let Ok((server, _)) = x11rb::connect(None)
    {
        let grey = ChangeWindowAttributesAux::new().background_pixel(FRAME_GREY);
        server.change_window_attributes(handle.window as u32, &grey).map(|request| request.check()).ok();
    }
}
