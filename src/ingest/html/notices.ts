/** Phrases of legal notices. News can mention one, so a long line needs two. */
const NOTICE_PHRASE =
  /版[权權](?:均?[归歸属屬].{0,20})?所有|(?:免[责責]|版[权權]|特[别別]|[郑鄭]重|法律)[声聲申]明|未[经經].{0,15}(?:授[权權]|[许許]可|允[许許])|(?:不得|禁止|[严嚴]禁|[谢謝][绝絕]).{0,6}[转轉][载載]|[转轉][载載].{0,8}[注註]明|不代表本|[仅僅]代表.{0,6}作者|本[网網站].{0,12}(?:[转轉][载載]|[观觀][点點]|立[场場]|[无無][关關]|[责責]任)|如.{0,10}侵[权權犯]|[联聯][系繫].{0,8}[删刪]除|不[构構]成.{0,6}建[议議]|[风風][险險]自[担擔]|信息(?:发布平台|存储)|ICP[备備证證]|公网安备|copyright|all rights reserved|©/gi;
const NOTICE_OPENING =
  /^[【[(（*\s]*(?:(?:免[责責]|版[权權]|特[别別]|[郑鄭]重|本[网網站]|法律)?[声聲申]明[】\]:：]|凡本[网網站])/;
const CONTROL =
  /^[【[(（\s]*(?:[上下]一[篇页頁条條]|分享[到至:：]|(?:[您你]的|[当當]前|[您你]现在的)位置|字[号號体體][:：]|[扫掃](?:一[扫掃]|描?二[维維][码碼])|打印本?[页頁]|[关關][闭閉](?:窗口|本[页頁])|返回[顶頂首搜]|(?:相[关關]|推[荐薦]|延伸|[热熱][门門])(?:新[闻聞]|[阅閱][读讀]|文章|推[荐薦]|[链鏈]接|[报報]道)[】\]:：]?$)/;
const SHORT_LINE = 60;
const LONG_NOTICE = 500;

/** A legal notice, or a control such as 分享到 or 上一篇. */
export function isNotice(text: string): boolean {
  if (text.length > LONG_NOTICE) return NOTICE_OPENING.test(text);
  const phrases = text.match(NOTICE_PHRASE)?.length ?? 0;
  const isShort = text.length <= SHORT_LINE;
  return (
    phrases >= 2 ||
    NOTICE_OPENING.test(text) ||
    (isShort && CONTROL.test(text)) ||
    (phrases === 1 && !text.includes('。') && isShort)
  );
}
