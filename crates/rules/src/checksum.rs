/// The 32-bit FNV-1a hash. Links and storage keys hold it, so it may never change.
pub(crate) fn fnv_1a(text: &str) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, mix)
}
