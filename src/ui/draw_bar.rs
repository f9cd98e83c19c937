//! Draws the menu bar.

use bevy::prelude::*;

use super::{
    menu::{Menu, MenuBar},
    overlay::Overlay,
    style::{Style, Styles},
    targets::Target,
    widgets::spawn_name,
};
use crate::{app::AppSystems, drawing::Redrawn, layout::Geometry, locale::Texts};

/// In a bar that is narrower than this many times its text's size, the titles close up.
const NARROW: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_bar.in_set(AppSystems::Draw));
}

#[derive(PartialEq)]
struct DrawnBar {
    style: Style,
    open: Option<Menu>,
    is_narrow: bool,
}

fn draw_bar(
    overlay: Res<Overlay>,
    titles: Res<MenuBar>,
    (styles, texts): (Styles, Res<Texts>),
    geometry: Res<Geometry>,
    mut drawn: Redrawn<DrawnBar>,
) {
    let (style, width) = (styles.fixed(), styles.room.width_of(&geometry) as f32 / styles.room.scale);
    let bar =
        DrawnBar { style, open: overlay.menus.first().map(|open| open.menu), is_narrow: width < NARROW * style.text };
    drawn.show(Some(bar), |bar, root| {
        let strip = Node { width: percent(100), height: px(style.bar), ..default() };
        root.insert((Target::Bar, strip, BackgroundColor(style.palette.panel), GlobalZIndex(2))).with_children(
            |strip| {
                titles.iter().for_each(|title| bar.spawn_title(strip, title.menu, &texts));
            },
        );
    });
}

impl DrawnBar {
    fn spawn_title(&self, strip: &mut ChildSpawnerCommands, menu: Menu, texts: &Texts) {
        let (style, palette) =
            (Style { text: self.style.text - f32::from(self.is_narrow), ..self.style }, self.style.palette);
        let padding = match (self.is_narrow, style.is_for_finger) {
            (true, _) => 3,
            (false, true) => 9,
            (false, false) => 5,
        };
        let (ink, ground) = if self.open == Some(menu) {
            (palette.on_selection, palette.selection)
        } else {
            (palette.ink, Color::NONE)
        };
        let cell = Node { padding: UiRect::horizontal(px(padding)), align_items: AlignItems::Center, ..default() };
        strip
            .spawn((Target::Title(menu), cell, BackgroundColor(ground)))
            .with_children(|title| spawn_name(title, &texts.say(menu.0), style, ink));
    }
}
