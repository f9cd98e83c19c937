//! What the system reports beside plain keys: the state of the modifiers, and an input method's text.

use bevy::{input::ButtonState, prelude::*, winit::RawWinitWindowEvent};
use winit::{
    event::{DeviceId, ElementState, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::ModifiersState,
    window::WindowId,
};

use crate::harness::Player;

fn report(player: &mut Player, event: WindowEvent) {
    player.app.world_mut().write_message(RawWinitWindowEvent { window_id: WindowId::dummy(), event });
}

#[test]
fn a_cmd_key_whose_release_never_came_does_not_turn_clicks_into_regions() {
    let mut player = Player::with_board("*.. ... ..*");
    player.move_key(KeyCode::SuperLeft, ButtonState::Pressed);
    player.settle();
    report(&mut player, WindowEvent::ModifiersChanged(default()));
    for state in [ElementState::Pressed, ElementState::Released] {
        let button = winit::event::MouseButton::Left;
        report(&mut player, WindowEvent::MouseInput { device_id: DeviceId::dummy(), state, button });
    }
    player.click(1, 0);
    assert_eq!(player.tiles(), "H1H HHH HHH");
}

#[test]
fn a_pinch_that_comes_as_the_wheel_with_ctrl_zooms() {
    let mut player = Player::new();
    let (before, delta) = (player.cell_size(), MouseScrollDelta::LineDelta(0.0, 1.0));
    report(&mut player, WindowEvent::ModifiersChanged(ModifiersState::CONTROL.into()));
    report(&mut player, WindowEvent::MouseWheel { device_id: DeviceId::dummy(), delta, phase: TouchPhase::Moved });
    report(&mut player, WindowEvent::ModifiersChanged(default()));
    player.turn_wheel(0.0, 1.0);
    player.settle();
    assert!(player.cell_size() > before);
}

#[test]
fn a_name_is_typed_with_an_input_method_which_is_on_only_in_the_field() {
    let mut player = Player::new();
    let window = player.window;
    player.choose(&["Options", "Settings..."]);
    assert!(!player.window().ime_enabled);
    player.choose(&["Enter..."]);
    assert!(player.window().ime_enabled);
    player.send(Ime::Preedit { window, value: "guo wei".into(), cursor: None });
    player.settle();
    assert!(player.shows("guo wei"));
    player.send(Ime::Commit { window, value: "郭蔚".into() });
    player.send(Ime::Commit { window, value: "嘉".into() });
    player.settle();
    assert!(player.shows("郭蔚嘉") && !player.shows("guo wei"));
    player.keys(&[KeyCode::Enter]);
    assert!(player.shows("郭蔚嘉") && !player.window().ime_enabled);
}
