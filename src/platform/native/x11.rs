//! What the game needs only under X11: a background and a place for its window, and a check for missing libraries.

use std::env;

use bevy::{prelude::*, window::RawHandleWrapper};
use winit::raw_window_handle::RawWindowHandle;
use x11rb::{
    errors::ReplyError,
    properties::{WmSizeHints, WmSizeHintsSpecification},
    protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt},
};

use crate::{app::AppSystems, theme::Look};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_background.run_if(resource_changed::<Look>).in_set(AppSystems::Draw));
}

/// Gives the window a background, without which a window that grows shows white until its next frame. The background
/// is cosmetic, so a failure is ignored.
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

/// Tells the window manager that a hidden window's place is the player's choice, or it would pick one of its own.
/// Winit says so only of a place that is known when the window is made. After a failure the window shows elsewhere.
pub(super) fn claim_place(In(corner): In<IVec2>, window: Single<&RawHandleWrapper>) {
    if let RawWindowHandle::Xlib(handle) = window.get_window_handle()
        && let Ok((server, _)) = x11rb::connect(None)
    {
        let claim = |window: u32| -> Result<(), ReplyError> {
            let mut hints = WmSizeHints::get_normal_hints(&server, window)?.reply()?.unwrap_or_default();
            hints.position = Some((WmSizeHintsSpecification::UserSpecified, corner.x, corner.y));
            hints.set_normal_hints(&server, window)?.check()
        };
        claim(handle.window as u32).ok();
    }
}

/// Returns the first library that winit needs for X11 and cannot load, or `None` if winit would not use X11.
pub(super) fn missing_library() -> Option<&'static str> {
    let is_set = |variable| env::var(variable).is_ok_and(|value| !value.is_empty());
    if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") || !is_set("DISPLAY") {
        return None;
    }
    let libraries = [
        ("libX11.so", x11_dl::xlib::Xlib::open().is_ok()),
        ("libXcursor.so", x11_dl::xcursor::Xcursor::open().is_ok()),
        ("libX11-xcb.so", x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
        ("libXi.so", x11_dl::xinput2::XInput2::open().is_ok()),
        ("libxkbcommon.so", xkbcommon_dl::xkbcommon_option().is_some()),
        ("libxkbcommon-x11.so", xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
    ];
    libraries.into_iter().find_map(|(name, is_loaded)| (!is_loaded).then_some(name))
}
