//! The colours of the frame, the menus, the dialogs and the charts.

use bevy::prelude::*;

#[derive(PartialEq)]
pub(crate) struct Palette {
    /// The ground of the game.
    pub frame: Color,
    /// Around the game in a browser.
    pub page: Color,
    /// The menu bar, dialogs and the statistics.
    pub panel: Color,
    /// Menus, fields and charts.
    pub paper: Color,
    /// The coach's panel and toasts.
    pub note: Color,
    pub ink: Color,
    pub faint_ink: Color,
    pub disabled: Color,
    /// Also links.
    pub heading: Color,
    pub complaint: Color,
    pub rule: Color,
    /// Also the bars of charts.
    pub selection: Color,
    pub on_selection: Color,
    pub caption: Color,
    pub on_caption: Color,
    pub close_box: Color,
    pub field_edge: Color,
    pub button: Color,
    pub button_hovered: Color,
    pub button_pressed: Color,
    pub button_edge: Color,
    /// The rounding of panels, in logical pixels.
    pub corner: f32,
    /// The least opacity of the banner over the board.
    pub banner: f32,
}

pub(super) const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

pub(super) static CLASSIC: Palette = Palette {
    frame: rgb(0xC0C0C0),
    page: rgb(0x3A6EA5),
    panel: rgb(0xECE9D8),
    paper: rgb(0xFFFFFF),
    note: rgb(0xFFFFE1),
    ink: rgb(0x000000),
    faint_ink: rgb(0x403E38),
    disabled: rgb(0xACA899),
    heading: rgb(0x003C9C),
    complaint: rgb(0xB00000),
    rule: rgb(0xACA899),
    selection: rgb(0x316AC5),
    on_selection: rgb(0xFFFFFF),
    caption: rgb(0x0A58E0),
    on_caption: rgb(0xFFFFFF),
    close_box: rgb(0xD84828),
    field_edge: rgb(0x7F9DB9),
    button: rgb(0xF7F6F0),
    button_hovered: rgb(0xFFF0CF),
    button_pressed: rgb(0xD8D5C8),
    button_edge: rgb(0x003C74),
    corner: 0.0,
    banner: 0.8,
};

pub(super) static LIGHT: Palette = Palette {
    frame: rgb(0xE6EAF2),
    page: rgb(0xE6EAF2),
    panel: rgb(0xF5F7FB),
    paper: rgb(0xFFFFFF),
    note: rgb(0xFFFFFF),
    ink: rgb(0x16181D),
    faint_ink: rgb(0x505868),
    disabled: rgb(0x9AA1AF),
    heading: rgb(0x1A55B8),
    complaint: rgb(0xB3121C),
    rule: rgb(0xC5CCDA),
    selection: rgb(0x2563D0),
    on_selection: rgb(0xFFFFFF),
    caption: rgb(0xE6EAF2),
    on_caption: rgb(0x16181D),
    close_box: rgb(0xE6EAF2),
    field_edge: rgb(0x8790A3),
    button: rgb(0xFFFFFF),
    button_hovered: rgb(0xE8F0FF),
    button_pressed: rgb(0xD3DDF0),
    button_edge: rgb(0x8790A3),
    corner: 6.0,
    banner: 0.9,
};

pub(super) static DARK: Palette = Palette {
    frame: rgb(0x14171E),
    page: rgb(0x14171E),
    panel: rgb(0x20242E),
    paper: rgb(0x2A303D),
    note: rgb(0x20242E),
    ink: rgb(0xF2F4F8),
    faint_ink: rgb(0xB4BCCC),
    disabled: rgb(0x737B8C),
    heading: rgb(0x8FC0FF),
    complaint: rgb(0xFF9A9A),
    rule: rgb(0x414A5E),
    selection: rgb(0x7DB4FF),
    on_selection: rgb(0x10131A),
    caption: rgb(0x343C4D),
    on_caption: rgb(0xF2F4F8),
    close_box: rgb(0x343C4D),
    field_edge: rgb(0x7C869C),
    button: rgb(0x2F3646),
    button_hovered: rgb(0x3D465A),
    button_pressed: rgb(0x1A1E27),
    button_edge: rgb(0x7C869C),
    corner: 6.0,
    banner: 0.8,
};

pub(super) static CONTRAST: Palette = Palette {
    frame: rgb(0x000000),
    page: rgb(0x000000),
    panel: rgb(0x000000),
    paper: rgb(0x000000),
    note: rgb(0x000000),
    ink: rgb(0xFFFFFF),
    faint_ink: rgb(0xFFFFFF),
    disabled: rgb(0x8C8C8C),
    heading: rgb(0x00FFFF),
    complaint: rgb(0xFF9090),
    rule: rgb(0xFFFFFF),
    selection: rgb(0xFFE600),
    on_selection: rgb(0x000000),
    caption: rgb(0xFFFFFF),
    on_caption: rgb(0x000000),
    close_box: rgb(0xFFFFFF),
    field_edge: rgb(0xFFFFFF),
    button: rgb(0x000000),
    button_hovered: rgb(0x383838),
    button_pressed: rgb(0x555555),
    button_edge: rgb(0xFFFFFF),
    corner: 0.0,
    banner: 1.0,
};

/// The ratio that WCAG 2 defines.
#[cfg(test)]
pub(super) fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|colour| colour.to_linear().luminance() + 0.05);
    one.max(other) / one.min(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_has_a_contrast_of_at_least_4_5() {
        assert_eq!(contrast(Color::BLACK, Color::WHITE).round(), 21.0);
        for palette in [&CLASSIC, &LIGHT, &DARK, &CONTRAST] {
            let mut pairs = vec![(palette.on_selection, palette.selection), (palette.on_caption, palette.caption)];
            for ink in [palette.ink, palette.faint_ink, palette.heading, palette.complaint] {
                pairs.extend([palette.panel, palette.paper, palette.note].map(|ground| (ink, ground)));
            }
            pairs.extend(
                [palette.button, palette.button_hovered, palette.button_pressed].map(|ground| (palette.ink, ground)),
            );
            for (ink, ground) in pairs {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
