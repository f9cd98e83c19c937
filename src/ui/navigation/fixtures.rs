//! Input while no menu or dialog is open: the menu bar, the card and the shortcuts.

use bevy::prelude::*;

use super::{MenuInput, menu::Menus, responding::Respond, shortcuts::use_shortcut};
use crate::ui::{
    card::{Cards, Progress},
    targets::{OnPress, Target},
};

pub(super) fn use_fixtures(In(input): In<MenuInput>, cards: Res<Cards>, pressables: Query<&OnPress>, mut menus: Menus) {
    let buttons = cards.shown().map_or(&[][..], |card| &card.buttons);
    match input {
        MenuInput::Press(Some(Target::Title(menu))) => menus.drop_down(menu, None),
        MenuInput::Press(Some(Target::CardButton(index))) => menus.overlay.pressed_card_button = Some(index),
        MenuInput::Release(target) => {
            let pressed = menus.overlay.pressed_card_button.take();
            let clicked = pressed.filter(|&index| target == Some(Target::CardButton(index)));
            if let Some(button) = clicked.and_then(|index| buttons.get(index)) {
                button.action.perform(&mut menus.commands);
            }
        }
        MenuInput::Press(Some(Target::Timeline(place))) => {
            if let Some(Progress::Timeline { on_seek, .. }) = cards.shown().and_then(|card| card.progress.as_ref()) {
                on_seek.call(f32::from(place) / 1000.0).perform(&mut menus.commands);
            }
        }
        MenuInput::Press(Some(Target::Pressable(entity))) => {
            if let Ok(OnPress(response)) = pressables.get(entity) {
                menus.commands.trigger(Respond(response.clone()));
            }
        }
        MenuInput::Key(stroke) if stroke.control => menus.commands.run_system_cached_with(use_shortcut, stroke),
        MenuInput::Key(stroke) if menus.use_bar_key(stroke) => {}
        MenuInput::Key(stroke) => {
            match buttons.iter().find(|button| button.key.is_some() && button.key == stroke.key()) {
                Some(_) if stroke.repeats && !matches!(stroke.code, KeyCode::ArrowLeft | KeyCode::ArrowRight) => {}
                Some(button) => button.action.perform(&mut menus.commands),
                None if stroke.alt => {}
                None => menus.commands.run_system_cached_with(use_shortcut, stroke),
            }
        }
        _ => {}
    }
}
