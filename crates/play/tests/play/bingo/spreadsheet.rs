use asobiba_play::bingo::event::as_spreadsheet;

fn copied(name: &str) -> String {
    as_spreadsheet(&[vec!["12".into(), name.into()]], |column| column == 1)
}

#[test]
fn whatever_a_spreadsheet_would_convert_is_guarded() {
    let kinds = [
        "=1+1|@x|－Ａ|+81 3|\"Al|'Tis|#N/A|#DIV/0!|TRUE|false",
        "007|3/4|1e5|1.5E-3|(5)|50%|$5|US$5|5 EUR|£1,000|１２|5,000円|100元|1 1/2|٣",
        "5 Jan|Jan 5|5-Jan|JAN5|March 3, 2026|Sept 2|1st May|Mon 5 Jan|5. März|Ｍａｙ　５",
        "5 pm|9 a|10:30 A.M.|2026-01-05T10:00Z|R8.1.5|1月5日|令和8年1月5日|一月五日|午後3時|下午3点",
    ];
    for name in kinds.iter().flat_map(|kind| kind.split('|')) {
        assert_eq!(copied(name), format!("12\t'{}", name.replace('　', " ")));
    }
}

#[test]
fn other_text_is_copied_as_it_is_within_one_cell() {
    for name in "3 Cups|Table 3|May|Jan|Mary 5|£1,000 voucher|#1 Dad|山田|一|3年2組|商品券5,000円|"
        .split('|')
    {
        assert_eq!(copied(name), format!("12\t{name}"));
    }
    assert_eq!(copied("Table\t3\n"), "12\tTable 3");
    assert_eq!(copied(" @x"), "12\t'@x");
}
