//! What only a desktop window needs.

use bevy::{
    diagnostic::FrameCount,
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PresentMode, WindowCreated},
    winit::WINIT_WINDOWS,
};
use minefield::{Event as GameEvent, Millis};
use winit::window::Icon;

use crate::{
    app::{Alarm, AppSystems, Clock},
    board::{PlayOnScreen, PlayersGame},
    theme::Picture,
};

const ICON: &[u8] = include_bytes!("../../../assets/icon/icon.bmp");
/// The window stays hidden for this many frames, until it has its size and the shaders are compiled.
const FRAMES_HIDDEN: u32 = 2;
/// A window loses the focus a moment before the system calls it minimised.
const MINIMISING_TAKES: Millis = 150;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, show_when_ready, pause_when_minimised).in_set(AppSystems::React));
    #[cfg(not(target_os = "linux"))]
    app.add_systems(First, follow_system_theme);
}

pub(super) fn hidden() -> Window {
    Window {
        name: Some("minesweeper".into()),
        resolution: (164, 231).into(),
        resize_constraints: WindowResizeConstraints { min_width: 160.0, min_height: 48.0, ..default() },
        visible: false,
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
    let Picture { size, pixels } = Picture::decode(ICON);
    Icon::from_rgba(pixels.into_flattened(), size.x, size.y).ok()
}

/// Windows and macOS tell through the window. Linux has a portal for it.
#[cfg(not(target_os = "linux"))]
fn follow_system_theme(
    window: Single<Entity, With<Window>>,
    mut preferences: ResMut<crate::theme::SystemPreferences>,
    _main_thread: NonSendMarker,
) {
    let theme = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window)?.theme());
    preferences.dark = theme == Some(winit::window::Theme::Dark);
}

fn show_when_ready(frames: Res<FrameCount>, mut window: Single<&mut Window>, mut alarm: ResMut<Alarm>) {
    if !window.visible {
        window.visible = frames.0 >= FRAMES_HIDDEN;
        alarm.wake_at_once();
    }
}

fn pause_when_minimised(
    window: Single<(Entity, &Window)>,
    game: PlayersGame,
    clock: Res<Clock>,
    mut had_focus: Local<bool>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let just_lost_focus = std::mem::replace(&mut *had_focus, window.focused) && !window.focused;
    if window.focused || !game.is_clock_running() {
        return;
    }
    let is_minimised = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    // Wayland does not tell, so there a lost focus has to stand for it.
    if is_minimised.unwrap_or(just_lost_focus) {
        commands.trigger(PlayOnScreen(GameEvent::Pause));
    } else if just_lost_focus {
        alarm.wake_at(clock.now() + MINIMISING_TAKES);
    }
}
