//! The mouse. Whatever gets the first press keeps the mouse until every button is up.

use bevy::{ecs::system::SystemParam, input::mouse::MouseButtonInput, prelude::*};
use minefield::{Event as GameEvent, Pointer};

use super::keyboard::Modifiers;
use crate::{
    actions::Action,
    board::{Play, Session},
    menus::{MenuInput, Overlay, Targets},
    view::{DismissBanner, FacePressed, Geometry, Screen},
};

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
    down: Vec<MouseButton>,
    owner: Option<Owner>,
    /// On macOS, the left button went down with Control held.
    left_is_right: bool,
}

impl Default for Mouse {
    fn default() -> Self {
        Self { pixel: IVec2::splat(-1), down: Vec::new(), owner: None, left_is_right: false }
    }
}

#[derive(SystemParam)]
pub(super) struct Router<'w, 's> {
    mouse: ResMut<'w, Mouse>,
    face: ResMut<'w, FacePressed>,
    geometry: Res<'w, Geometry>,
    session: Res<'w, Session>,
    overlay: Res<'w, Overlay>,
    targets: Targets<'w, 's>,
    commands: Commands<'w, 's>,
}

pub(super) fn move_to(In(position): In<Vec2>, screen: Res<Screen>, mut router: Router) {
    // Bevy divided a whole pixel by the scale, and multiplying may fall just short of it.
    router.mouse.pixel = (position * screen.scale + 0.01).floor().as_ivec2();
    router.route(Pointer::Move);
}

pub(super) fn use_button(In(click): In<MouseButtonInput>, modifiers: Res<Modifiers>, mut router: Router) {
    let is_pressed = click.state.is_pressed();
    let mouse = &mut *router.mouse;
    if click.button == MouseButton::Left && is_pressed {
        mouse.left_is_right = cfg!(target_os = "macos") && modifiers.control();
    }
    let button =
        if click.button == MouseButton::Left && mouse.left_is_right { MouseButton::Right } else { click.button };
    let pointer = match (button, is_pressed) {
        (MouseButton::Left, true) if modifiers.shift() => Pointer::ShiftLeftPress,
        (MouseButton::Left, true) => Pointer::LeftPress,
        (MouseButton::Left, false) => Pointer::LeftRelease,
        (MouseButton::Right, true) => Pointer::RightPress,
        (MouseButton::Right, false) => Pointer::RightRelease,
        (MouseButton::Middle, true) => Pointer::MiddlePress,
        (MouseButton::Middle, false) => Pointer::MiddleRelease,
        _ => return,
    };
    match (is_pressed, mouse.down.contains(&button)) {
        (false, false) => return,
        // Its release never arrived.
        (true, true) => router.let_go(),
        _ => {}
    }
    if is_pressed {
        router.mouse.owner = Some(router.owner());
        router.mouse.down.push(button);
        router.commands.trigger(DismissBanner);
    } else {
        router.mouse.down.retain(|&down| down != button);
    }
    router.route(pointer);
    if router.mouse.down.is_empty() {
        router.mouse.owner = None;
    }
}

/// Drops the gesture. After the focus is lost, no release will arrive.
pub(super) fn let_go(mut router: Router) {
    router.let_go();
}

impl Router<'_, '_> {
    fn let_go(&mut self) {
        self.mouse.down.clear();
        self.mouse.owner = None;
        self.face.0 = false;
        self.commands.trigger(Play(GameEvent::Cancel));
    }

    fn owner(&self) -> Owner {
        let pixel = self.mouse.pixel;
        match self.mouse.owner {
            _ if self.overlay.is_open() => Owner::Menus,
            Some(owner) => owner,
            None if self.targets.is_on_bar(pixel) => Owner::Menus,
            None if self.geometry.is_on_face(pixel) => Owner::Face,
            None if self.session.game.is_paused() => Owner::PausedBoard,
            None => Owner::Board,
        }
    }

    fn route(&mut self, pointer: Pointer) {
        let pixel = self.mouse.pixel;
        let owner = self.owner();
        let on_face = owner == Owner::Face && self.geometry.is_on_face(pixel);
        self.face.0 = on_face && self.mouse.down.contains(&MouseButton::Left);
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
