//! What only a desktop window needs.

use bevy::{
    asset::RenderAssetUsages,
    diagnostic::FrameCount,
    ecs::system::NonSendMarker,
    image::{CompressedImageFormats, ImageFormat, ImageSampler, ImageType},
    prelude::*,
    window::{EnabledButtons, PresentMode, WindowCreated},
    winit::WINIT_WINDOWS,
};
use minefield::{Event as GameEvent, Millis};
use winit::window::Icon;

use crate::{
    board::{Play, Session},
    clock::{Alarm, Clock},
    schedule::Step,
};

const ICON: &[u8] = include_bytes!("../../assets/icon/icon.bmp");
/// By then the window has its size and the shaders are compiled.
const FRAMES_HIDDEN: u32 = 2;
/// A window loses the focus a moment before the system calls it minimised.
const MINIMISING_TAKES: Millis = 150;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, show_when_ready, pause_when_minimised).in_set(Step::React));
}

pub(super) fn hidden() -> Window {
    Window {
        name: Some("minesweeper".into()),
        resolution: (164, 231).into(),
        visible: false,
        resizable: false,
        enabled_buttons: EnabledButtons { maximize: false, ..default() },
        // Waiting for the display would hold up input, and with it the clock's stamps.
        present_mode: PresentMode::AutoNoVsync,
        ..default()
    }
}

/// For X11 and Windows. Wayland takes the icon from the desktop entry, and macOS from the bundle.
fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon());
                #[cfg(windows)]
                winit::platform::windows::WindowExtWindows::set_taskbar_icon(&**window, icon());
            }
        });
    }
}

fn icon() -> Option<Icon> {
    let (bmp, usage) = (ImageType::Format(ImageFormat::Bmp), RenderAssetUsages::default());
    let image = Image::from_buffer(ICON, bmp, CompressedImageFormats::NONE, true, ImageSampler::Default, usage).ok()?;
    let size = image.size();
    Icon::from_rgba(image.data?, size.x, size.y).ok()
}

fn show_when_ready(frames: Res<FrameCount>, mut window: Single<&mut Window>, mut alarm: ResMut<Alarm>) {
    if !window.visible {
        window.visible = frames.0 >= FRAMES_HIDDEN;
        alarm.wake_at_once();
    }
}

fn pause_when_minimised(
    window: Single<(Entity, &Window)>,
    session: Res<Session>,
    clock: Res<Clock>,
    mut had_focus: Local<bool>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let just_lost_focus = std::mem::replace(&mut *had_focus, window.focused) && !window.focused;
    if window.focused || !session.is_clock_running() {
        return;
    }
    let is_minimised = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    // Wayland does not tell, so there a lost focus has to stand for it.
    if is_minimised.unwrap_or(just_lost_focus) {
        commands.trigger(Play(GameEvent::Pause));
    } else if just_lost_focus {
        alarm.wake_at(clock.now() + MINIMISING_TAKES);
    }
}
