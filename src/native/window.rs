//! What only a desktop window needs.

use bevy::{
    diagnostic::FrameCount,
    ecs::system::NonSendMarker,
    prelude::*,
    window::{MonitorSelection, PresentMode, WindowCreated, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use minefield::{Event as GameEvent, Millis};
use winit::window::Icon;

use crate::{
    actions::Action,
    board::{Play, Session},
    clock::{Alarm, Clock},
    schedule::Step,
    theme::Picture,
    view::Sizing,
};

const ICON: &[u8] = include_bytes!("../../assets/icon/icon.bmp");
/// By then the window has its size and the shaders are compiled.
const FRAMES_HIDDEN: u32 = 2;
/// A window loses the focus a moment before the system calls it minimised.
const MINIMISING_TAKES: Millis = 150;
/// By then a window manager has resized the window, if it is going to.
const ANSWER_TAKES: Millis = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle_full_screen)
        .add_systems(Update, (set_icon, show_when_ready, pause_when_minimised).in_set(Step::React))
        .add_systems(Update, watch_size.after(Step::Draw));
    #[cfg(not(target_os = "linux"))]
    app.add_systems(First, follow_system_theme);
}

pub(super) fn hidden() -> Window {
    Window {
        name: Some("minesweeper".into()),
        resolution: (164, 231).into(),
        resize_constraints: WindowResizeConstraints { min_width: 120.0, min_height: 80.0, ..default() },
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

fn toggle_full_screen(action: On<Action>, mut window: Single<&mut Window>) {
    if *action == Action::ToggleFullScreen {
        let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if window.mode == WindowMode::Windowed { full } else { WindowMode::Windowed };
    }
}

/// Bevy knows neither of a maximised window, nor of a request for a size that was ignored.
fn watch_size(
    window: Single<(Entity, &mut Window)>,
    mut resized: MessageReader<WindowResized>,
    (clock, mut alarm): (Res<Clock>, ResMut<Alarm>),
    mut sizing: ResMut<Sizing>,
    mut request: Local<Request>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    if request.size != sizing.request() {
        *request = Request { size: sizing.request(), due: sizing.request().map(|_| clock.now() + ANSWER_TAKES) };
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(real) = windows.get_window(entity) else { return };
        if resized.read().count() > 0 {
            sizing.is_maximised = real.is_maximized();
        }
        if request.due.take_if(|due| clock.now() >= *due).is_some() && real.is_minimized() != Some(true) {
            let size = UVec2::from(<[u32; 2]>::from(real.inner_size()));
            if !Sizing::is_same(size.as_vec2() / window.scale_factor(), window.size()) {
                window.resolution.set_physical_resolution(size.x, size.y);
                sizing.is_refused = true;
                alarm.wake_at_once();
            }
        }
    });
    request.due.into_iter().for_each(|due| alarm.wake_at(due));
}

#[derive(Default)]
struct Request {
    size: Option<Vec2>,
    /// When to look whether it was granted.
    due: Option<Millis>,
}

/// Windows and macOS tell through the window. Linux has a portal for it.
#[cfg(not(target_os = "linux"))]
fn follow_system_theme(
    window: Single<Entity, With<Window>>,
    mut wishes: ResMut<crate::theme::SystemWishes>,
    _main_thread: NonSendMarker,
) {
    let theme = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window)?.theme());
    wishes.dark = theme == Some(winit::window::Theme::Dark);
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
