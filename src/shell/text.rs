crate::i18n::texts! {
    language: ["Language", "言語", "语言"],
    dark_theme: ["Dark theme", "ダークテーマ", "深色主题"],
    home_title: ["What shall we play?", "なにして遊ぶ？", "今天玩什么？"],
    home_lead: [
        "Classic games, ready at once. No account, adverts or tracking.",
        "定番のゲームを、すぐに。登録も広告も追跡もありません。",
        "经典游戏，打开就玩。无需注册，没有广告，也不追踪。",
    ],
    not_saving: [
        "Your games aren’t being saved: this browser’s storage is blocked or full. You can still play.",
        "ブラウザの保存領域が使えないか、いっぱいのため、ゲームは保存されません。このまま遊ぶことはできます。",
        "浏览器存储被禁用或已满，游戏不会被保存，但仍可继续游玩。",
    ],
    set_aside: [
        "A save couldn’t be read. It has been set aside, not deleted, and play starts afresh.",
        "読み込めないセーブデータがありました。削除せずに別の場所へ保管し、新しく始めます。",
        "有一份存档无法读取。它已另行保留，并未删除，游戏将重新开始。",
    ],
    newer_release: [
        "A save comes from a newer release and is left untouched, so that game isn’t being saved. Reload to update.",
        "新しいバージョンのセーブデータがあるため、そのまま残し、そのゲームは保存しません。再読み込みして更新してください。",
        "有一份存档来自更新的版本，已保持原样，因此该游戏暂不保存。请刷新页面以更新。",
    ],
    dismiss: ["Dismiss", "閉じる", "知道了"],
}
