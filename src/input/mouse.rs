//! The mouse. Whatever gets the first press keeps the mouse until every button is up.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    prelude::*,
};
use minefield::{Event as GameEvent, Pointer};

use super::keyboard::Modifiers;
use crate::{
    actions::Action,
    board::{Covers, Play, Session},
    menus::{MenuInput, Overlay, Targets},
    settings::Settings,
    view::{DismissBanner, FacePressed, Geometry, Panning, Screen},
};

/// Logical pixels to a notch.
const WHEEL_LINE: f32 = 48.0;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Board,
    PausedBoard,
    Face,
    Menus,
}

#[derive(Resource)]
pub(super) struct Mouse {
    /// In physical pixels. Button events carry no position of their own.
    pixel: IVec2,
    down: Vec<Held>,
    owner: Option<Owner>,
}

/// A button that is down, and the one that it has acted as since its press.
#[derive(Clone, Copy)]
struct Held {
    button: MouseButton,
    role: MouseButton,
}

impl Default for Mouse {
    fn default() -> Self {
        Self { pixel: IVec2::splat(-1), down: Vec::new(), owner: None }
    }
}

impl Mouse {
    fn holds(&self, role: MouseButton) -> bool {
        self.down.iter().any(|held| held.role == role)
    }
}

#[derive(SystemParam)]
pub(super) struct Router<'w, 's> {
    mouse: ResMut<'w, Mouse>,
    face: ResMut<'w, FacePressed>,
    geometry: Res<'w, Geometry>,
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    covers: Covers<'w, 's>,
    overlay: Res<'w, Overlay>,
    targets: Targets<'w, 's>,
    commands: Commands<'w, 's>,
}

pub(super) fn move_to(In(position): In<Vec2>, screen: Res<Screen>, mut router: Router) {
    let pixel = screen.pixel(position);
    if std::mem::replace(&mut router.mouse.pixel, pixel) != pixel {
        router.route(Pointer::Move);
    }
}

pub(super) fn use_button(In(click): In<MouseButtonInput>, modifiers: Res<Modifiers>, mut router: Router) {
    let held = router.mouse.down.iter().position(|held| held.button == click.button);
    let pointer = if click.state.is_pressed() {
        if held.is_some() {
            // Its release never arrived.
            router.let_go();
        }
        let role = router.role(click.button, &modifiers);
        let pointer = match role {
            MouseButton::Left if modifiers.shift() => Pointer::ShiftLeftPress,
            MouseButton::Left => Pointer::LeftPress,
            MouseButton::Right => Pointer::RightPress,
            MouseButton::Middle => Pointer::MiddlePress,
            _ => return,
        };
        router.mouse.owner = Some(router.owner());
        router.mouse.down.push(Held { button: click.button, role });
        router.commands.trigger(DismissBanner);
        pointer
    } else {
        match held.map(|place| router.mouse.down.remove(place).role) {
            Some(MouseButton::Left) => Pointer::LeftRelease,
            Some(MouseButton::Right) => Pointer::RightRelease,
            Some(_) => Pointer::MiddleRelease,
            None => return,
        }
    };
    router.route(pointer);
    if router.mouse.down.is_empty() {
        router.mouse.owner = None;
    }
}

/// Scrolls what is open, or else pans the board.
pub(super) fn turn_wheel(
    In(wheel): In<MouseWheel>,
    screen: Res<Screen>,
    modifiers: Res<Modifiers>,
    mut panning: ResMut<Panning>,
    mut router: Router,
) {
    let per_unit = if wheel.unit == MouseScrollUnit::Line { WHEEL_LINE * screen.scale } else { 1.0 };
    let pixels = Vec2::new(wheel.x, wheel.y) * per_unit;
    if router.overlay.is_open() {
        router.commands.trigger(MenuInput::Scroll(-pixels.y / screen.scale));
    } else if !modifiers.control() {
        panning.pan(if modifiers.shift() && pixels.x == 0.0 { pixels.yx() } else { pixels });
    }
}

/// Drops the gesture. After the focus is lost, no release will arrive.
pub(super) fn let_go(mut router: Router) {
    router.let_go();
}

pub(super) fn let_go_of_menus(mut router: Router) {
    if router.mouse.owner == Some(Owner::Menus) {
        router.let_go();
    }
}

impl Router<'_, '_> {
    fn let_go(&mut self) {
        self.mouse.down.clear();
        self.mouse.owner = None;
        self.face.0 = false;
        self.commands.trigger(Play(GameEvent::Cancel));
    }

    /// The button that a press acts as.
    fn role(&self, button: MouseButton, modifiers: &Modifiers) -> MouseButton {
        use MouseButton::{Left, Right};
        let button = if button == Left && cfg!(target_os = "macos") && modifiers.control() { Right } else { button };
        let swaps = self.settings.flag_mode && self.owner() == Owner::Board && !modifiers.shift();
        let cell = self.session.game.size().cell_at(self.geometry.point(self.mouse.pixel));
        match button {
            // The second button of a chord takes the role that is left over.
            Left | Right if self.mouse.holds(Left) => Right,
            Left | Right if self.mouse.holds(Right) => Left,
            Left if swaps && cell.is_some_and(|cell| !self.covers.is_open(cell)) => Right,
            Right if swaps => Left,
            other => other,
        }
    }

    fn owner(&self) -> Owner {
        let pixel = self.mouse.pixel;
        match self.mouse.owner {
            _ if self.overlay.is_open() => Owner::Menus,
            Some(owner) => owner,
            None if self.targets.is_on_fixture(pixel) => Owner::Menus,
            None if self.geometry.is_on_face(pixel, 1) => Owner::Face,
            None if self.session.game.is_paused() => Owner::PausedBoard,
            None => Owner::Board,
        }
    }

    fn route(&mut self, pointer: Pointer) {
        let pixel = self.mouse.pixel;
        let owner = self.owner();
        let on_face = owner == Owner::Face && self.geometry.is_on_face(pixel, 1);
        self.face.0 = on_face && self.mouse.holds(MouseButton::Left);
        let target = self.targets.at(pixel);
        match (owner, pointer) {
            (Owner::Board, _) => self.commands.trigger(Play(GameEvent::Pointer(pointer, self.geometry.point(pixel)))),
            (Owner::PausedBoard, Pointer::LeftRelease) => self.commands.trigger(Play(GameEvent::Resume)),
            (Owner::Face, Pointer::LeftRelease) if on_face => self.commands.trigger(Action::NewGame),
            (Owner::Menus, Pointer::Move) => self.commands.trigger(MenuInput::Hover(target)),
            (Owner::Menus, Pointer::LeftPress | Pointer::ShiftLeftPress) => {
                self.commands.trigger(MenuInput::Press(target))
            }
            (Owner::Menus, Pointer::RightPress) if target.is_none() => self.commands.trigger(MenuInput::Press(None)),
            (Owner::Menus, Pointer::LeftRelease) if self.mouse.owner == Some(Owner::Menus) => {
                self.commands.trigger(MenuInput::Release(target));
            }
            _ => {}
        }
    }
}
