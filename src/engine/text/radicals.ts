// PDFs often give a radical in place of the character that looks the same. NFKC folds the Kangxi block, but not the
// CJK Radicals Supplement, whose pairs here are Unicode's Equivalent_Unified_Ideograph property.
const RADICALS = [
  '⺁⺂⺃⺄⺅⺆⺈⺉⺊⺋⺌⺍⺎⺏⺐⺒⺓⺔⺕⺖⺗⺘⺙⺛⺜⺝⺞⺟⺠⺡⺢⺣⺤⺥',
  '⺦⺧⺨⺩⺫⺬⺭⺯⺰⺱⺲⺳⺴⺶⺹⺺⺻⺼⺾⺿⻀⻁⻂⻃⻄⻅⻆⻈⻉⻋⻌⻍⻎⻏',
  '⻐⻑⻒⻓⻔⻖⻗⻘⻙⻚⻛⻜⻝⻟⻠⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳',
].join('');
const CHARACTERS = [
  '厂乛乚乙亻冂刀刂卜㔾小小兀尣尢巳幺彑彐忄心扌攵旡日月歺母民氵氺灬爫爫',
  '丬牛犭王目示礻糹纟罓罒㓁冗羊耂肀聿肉艹艹艹虎衤覀西见角讠贝车辶辶辶邑',
  '钅長镸长门阝雨青韦页风飞食飠饣马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟',
].join('');

/** The character that a radical looks like, or else the unit itself. */
export function lookAlikeOf(unit: number): number {
  const at = RADICALS.indexOf(String.fromCharCode(unit));
  return at < 0 ? unit : CHARACTERS.charCodeAt(at);
}
