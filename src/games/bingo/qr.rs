use std::fmt::Write;

use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

/// The blank border that a scanner needs, in modules.
const MARGIN: i32 = 4;

/// The link as SVG markup; `None` if it needs a denser version than `densest`, of the standard's 40.
pub fn svg(link: &str, densest: u8, label: &str) -> Option<String> {
    let segments = [QrSegment::make_bytes(link.as_bytes())];
    // Every mask is valid, and weighing all eight would take most of a large set's time.
    let (mask, densest) = (Some(Mask::new(2)), Version::new(densest));
    let code = QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        densest,
        mask,
        true,
    )
    .ok()?;
    let (size, mut path) = (code.size(), String::new());
    // Each run of dark modules is one stroke.
    for y in 0..size {
        write!(path, "M{MARGIN} {}.5", y + MARGIN).ok()?;
        let mut start = 0;
        for x in 1..=size {
            let dark = code.get_module(x - 1, y);
            if dark != code.get_module(x, y) {
                let (command, end) = if dark { ('h', "") } else { ('m', " 0") };
                write!(path, "{command}{}{end}", x - start).ok()?;
                start = x;
            }
        }
    }
    let side = size + 2 * MARGIN;
    Some(format!(
        "<svg class=qr role=img aria-label='{label}' viewBox='0 0 {side} {side}'><path d='{path}'/></svg>"
    ))
}
