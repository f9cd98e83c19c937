//! Input while no menu or dialog is open: the menu bar, the dock and the shortcuts.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{DockButtons, DockState};
use crate::ui::{
    Card, Key, Keystroke, MenuInput, PointerPixel, PushButton, Target, Targets,
    keys::use_shortcut,
    menu::Menus,
    routing::{Attention, Respond},
};

/// How far Page Up and Page Down scroll a card, in logical pixels.
const PAGE: f32 = 60.0;

#[derive(SystemParam)]
pub(crate) struct DockInput<'w, 's> {
    state: ResMut<'w, DockState>,
    buttons: DockButtons<'w>,
    menus: Menus<'w, 's>,
}

pub(crate) fn use_dock(In(input): In<MenuInput>, (targets, pixel): (Targets, Res<PointerPixel>), mut dock: DockInput) {
    let attention = &mut dock.state.attention;
    match input {
        MenuInput::Press(Some(Target::Title(menu))) => dock.menus.drop_down(menu, None),
        MenuInput::Press(target) => {
            *attention = Attention { hovered: target, pressed: target, focus: None };
            dock.seek(target);
        }
        MenuInput::Hover(target) if matches!(attention.pressed, Some(Target::Timeline(_))) => {
            // A drag goes on wherever the pointer strays.
            let share = targets.share_of(Target::Timeline(0), pixel.0).unwrap_or_default().x.clamp(0.0, 1.0);
            let on_track = target.filter(|target| matches!(target, Target::Timeline(_)));
            dock.seek(on_track.or(Some(Target::Timeline((1000.0 * share) as u16))));
        }
        MenuInput::Hover(target) => {
            attention.hovered = target.filter(|target| matches!(target, Target::Tool(_) | Target::CardButton(_)))
        }
        MenuInput::Release(target) => {
            if let Some(clicked) = attention.pressed.take().filter(|&pressed| target == Some(pressed)) {
                dock.press(clicked);
            }
        }
        MenuInput::Key(stroke) => dock.use_key(stroke),
        MenuInput::FocusLost => *attention = Attention::default(),
        MenuInput::Tap(_) | MenuInput::Scroll(_) => {}
    }
}

impl DockInput<'_, '_> {
    fn press(&mut self, target: Target) {
        if let Some(response) = self.buttons.get(target).and_then(|button| button.response.clone()) {
            self.state.last_used = Some(target);
            self.menus.commands.trigger(Respond(response));
        }
    }

    fn seek(&mut self, target: Option<Target>) {
        if let (Some(Target::Timeline(place)), Some(timeline)) =
            (target, self.buttons.cards.shown().and_then(Card::timeline))
        {
            timeline.on_seek.call(f32::from(place) / 1000.0).perform(&mut self.menus.commands);
        }
    }

    fn use_key(&mut self, stroke: Keystroke) {
        let key = stroke.key().unwrap_or(Key::Named(stroke.code));
        let has_key = |&(_, button): &(Target, &PushButton)| button.key == Some(key);
        let keyed = self.buttons.all().find(has_key).map(|(target, _)| target);
        match (stroke.code, self.state.attention.focus) {
            (KeyCode::ShiftLeft | KeyCode::ShiftRight, _) => {}
            _ if stroke.control => self.use_shortcut(stroke),
            _ if self.menus.use_bar_key(stroke) => self.state.attention.focus = None,
            _ if stroke.alt => {}
            (KeyCode::Tab, _) => self.move_focus(stroke),
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, Some(_)) if stroke.repeats => {}
            (KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space, Some(focus)) => self.press(focus),
            (KeyCode::ArrowLeft | KeyCode::ArrowRight, _) if let Some(target) = keyed => self.press(target),
            _ if keyed.is_some() && stroke.repeats => {}
            _ if let Some(target) = keyed => self.press(target),
            (code, _) => {
                if let KeyCode::PageUp | KeyCode::PageDown = code {
                    self.menus.commands.trigger(MenuInput::Scroll(if code == KeyCode::PageUp { -PAGE } else { PAGE }));
                }
                self.use_shortcut(stroke);
            }
        }
    }

    /// Any key that is not the dock's gives the keyboard back to the board.
    fn use_shortcut(&mut self, stroke: Keystroke) {
        self.state.attention.focus = None;
        self.menus.commands.run_system_cached_with(use_shortcut, stroke);
    }

    /// Tab goes through the buttons that apply, and from the last one back to the board.
    fn move_focus(&mut self, stroke: Keystroke) {
        let buttons =
            self.buttons.all().filter(|(_, button)| button.response.is_some()).map(|(target, _)| Some(target));
        let stops: Vec<Option<Target>> = [None].into_iter().chain(buttons).collect();
        let place = stops.iter().position(|&stop| stop == self.state.attention.focus).unwrap_or_default();
        self.state.attention.focus = stops[(place + if stroke.shift { stops.len() - 1 } else { 1 }) % stops.len()];
    }
}
