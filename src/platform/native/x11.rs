//! Gives an X11 window a background. Without one, a window that grows shows white until its next frame.

use bevy::{prelude::*, window::RawHandleWrapper};
use winit::raw_window_handle::RawWindowHandle;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt};

use crate::{app::AppSystems, theme::Look};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_background.run_if(resource_changed::<Look>).in_set(AppSystems::Draw));
}

/// Gives the window the colour of the frame. The background is cosmetic, so a failure is ignored.
fn set_background(window: Single<&RawHandleWrapper>, look: Res<Look>) {
    if let RawWindowHandle::Xlib(handle) = window.get_window_handle()
        && let Ok((server, _)) = x11rb::connect(None)
    {
        let [red, green, blue, alpha] = look.palette.frame.to_srgba().to_u8_array();
        let attributes =
            ChangeWindowAttributesAux::new().background_pixel(u32::from_be_bytes([alpha, red, green, blue]));
        server.change_window_attributes(handle.window as u32, &attributes).map(|request| request.check()).ok();
    }
}
