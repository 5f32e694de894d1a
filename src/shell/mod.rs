//! What surrounds the games.

mod header;
mod home;
mod settings;
mod storage_notices;
mod text;

pub use header::Header;
pub use home::Home;
pub use settings::Settings;
pub use storage_notices::StorageNotices;
