//! The switch in the menu bar that swaps opening and flagging.

use bevy::prelude::*;

use crate::{
    app::{Action, AppSystems, Msg},
    drawing::{Redrawn, Textures, label},
    input::FlagMode,
    layout::Geometry,
    locale::Texts,
    theme::{SpriteId, Tile},
    ui::{AddKeyActions, Item, KeyAction, KeyGroup, OnPress, Style, Styles, Target},
};

const SWAP_KEY: KeyAction = KeyAction::new("swap", Msg::UsageSwap, "x");
// These widths of the bar are in multiples of its text's size.
/// In a bar that is narrower than this, the switch is only a flag.
const WIDE: f32 = 25.0;
/// A bar that is narrower than this leaves the switch to the Options menu.
const NARROW: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    app.add_key_actions(KeyGroup::GAME, &[SWAP_KEY]).add_systems(Update, draw_switch.in_set(AppSystems::Draw));
}

fn toggle_flag_mode(mut flag_mode: ResMut<FlagMode>) {
    flag_mode.0 = !flag_mode.0;
}

pub(super) fn flag_mode_item(flag_mode: FlagMode) -> Item {
    Item::new(Msg::ItemFlagMode, Action::run(toggle_flag_mode)).ticked(flag_mode.0).key(SWAP_KEY)
}

fn draw_switch(
    (styles, texts, geometry): (Styles, Res<Texts>, Res<Geometry>),
    flag_mode: Res<FlagMode>,
    mut textures: Textures,
    mut drawn: Redrawn<(Style, f32, FlagMode)>,
) {
    let (style, scale) = (styles.fixed(), styles.room.scale);
    // The switch stays over the game while the window grows for a menu.
    let width = styles.room.width_of(&geometry) as f32 / scale;
    drawn.show((width >= NARROW * style.text).then_some((style, width, *flag_mode)), |_, root| {
        let palette = style.palette;
        let colours =
            |is_on| if is_on { (palette.on_selection, palette.selection) } else { (palette.faint_ink, palette.paper) };
        let seat =
            |padding| Node { padding: UiRect::horizontal(px(padding)), align_items: AlignItems::Center, ..default() };
        let bar = Node {
            position_type: PositionType::Absolute,
            width: px(width),
            height: px(style.bar),
            justify_content: JustifyContent::End,
            ..default()
        };
        root.insert((bar, GlobalZIndex(3))).with_children(|bar| {
            let mut outer =
                bar.spawn(Node { padding: UiRect::all(px(if style.is_for_finger { 5 } else { 2 })), ..default() });
            outer.insert((Target::Pressable(outer.id()), OnPress(Action::run(toggle_flag_mode).into()))).with_children(
                |outer| {
                    let outline = Node { border: UiRect::all(px(1)), ..default() };
                    outer.spawn((outline, BorderColor::all(palette.rule))).with_children(|switch| {
                        if width < WIDE * style.text {
                            let side = 16.0 * scale.floor().max(1.0);
                            let flag =
                                ImageNode::new(textures.image(SpriteId::Tile(Tile::Flag), IVec2::splat(side as i32)));
                            let icon = Node { width: px(side / scale), height: px(side / scale), ..default() };
                            switch.spawn((seat(2), BackgroundColor(colours(flag_mode.0).1), children![(icon, flag)]));
                            return;
                        }
                        for (name, is_on) in [(Msg::SwitchOpen, !flag_mode.0), (Msg::SwitchFlag, flag_mode.0)] {
                            let (ink, ground) = colours(is_on);
                            let name = children![label(texts.say(name), style.text - 1.0, ink)];
                            switch.spawn((
                                seat(if style.is_for_finger { 9 } else { 5 }),
                                BackgroundColor(ground),
                                name,
                            ));
                        }
                    });
                },
            );
        });
    });
}
