import { lines, type Random, seededRandom } from "./random.ts";

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** Each topic, and then the words that go with it. */
const TOPICS = new Map(
  wordsOf(`
    捷運,班次,票價,車站,轉乘 房價,貸款,建商,薪水,租金 夜市,小吃,排隊,攤販,雞排 塞車,路口,國道,上班,時間
    停車,車位,罰單,收費,機車 颱風,風雨,放假,停電,淹水 下雨,雨傘,潮濕,天氣,衣服 地震,搖晃,警報,半夜,安全
    溫泉,泡湯,飯店,冬天,放鬆 美食,小吃,排隊,早餐,老店 廟會,媽祖,鞭炮,熱鬧,人潮 燈會,燈籠,人潮,元宵,拍照
    煙火,人潮,晚上,拍照,位置 演唱會,門票,歌手,排隊,舞台 棒球,球場,球迷,門票,比賽 馬拉松,報名,路線,成績,練習
    單車,路線,風景,河邊,運動 高鐵,票價,班次,車站,座位 火車,誤點,車站,便當,座位 公車,班次,司機,路線,站牌
    機場,航班,行李,出國,旅客 空氣,口罩,工廠,污染,過敏 水庫,水位,乾旱,節約,雨量 醫院,掛號,醫生,急診,排隊
    大學,宿舍,學生,考試,社團 圖書館,座位,考試,安靜,小說 咖啡,甜點,下午,老闆,座位 芒果,夏天,果園,價格,水果
    鳳梨,農民,價格,水果,果園 草莓,果園,冬天,甜點,小孩 茶葉,高山,香氣,農民,春天 櫻花,春天,拍照,人潮,山上
    露營,帳篷,星星,山上,小孩 登山,步道,風景,裝備,高山 衝浪,海浪,教練,夏天,海灘 民宿,房間,早餐,老闆,價格
    老街,小吃,散步,遊客,拍照 古蹟,歷史,建築,散步,遊客 園區,工程師,薪水,加班,上班 海鮮,漁港,新鮮,價格,餐廳
    稻米,農民,收成,稻田,便當 博物館,展覽,門票,歷史,小孩
  `).map((entry) => {
    const [topic, ...related] = entry.split(",");
    return [topic!, related];
  }),
);

/** Each city, and then the topics that it favours. */
const CITIES = wordsOf(`
  基隆,下雨,海鮮,夜市 台北,捷運,房價,演唱會 桃園,機場,棒球,捷運 新竹,園區,房價,塞車 苗栗,草莓,露營,老街
  台中,空氣,公車,棒球 彰化,廟會,古蹟,美食 南投,茶葉,露營,櫻花 雲林,廟會,咖啡,稻米 嘉義,火車,茶葉,鳳梨
  台南,美食,古蹟,芒果 高雄,演唱會,空氣,燈會 屏東,衝浪,芒果,鳳梨 宜蘭,溫泉,民宿,塞車 花蓮,地震,火車,颱風
  台東,稻米,衝浪,溫泉 澎湖,煙火,海鮮,民宿
`).map((entry) => entry.split(","));

/** T stands for the topic, C for the city, and A and B for words that go with the topic. */
const TITLES = ["請問大家覺得T怎麼樣", "關於T的問題", "C的T心得分享", "最近的T", "[閒聊] T，T，還是T"];
const TEXTS = [
  "最近A和B真的有問題。",
  "聽說A，還有B，謝謝大家！",
  "我覺得A比B還好。",
  "請問A？其實B也可以。",
];

function post(random: Random, [city, ...favourites]: string[]): string {
  const topic = random.below(3) === 0 ? random.pickSkewed(favourites) : random.pick([...TOPICS.keys()]);
  const related = TOPICS.get(topic)!;
  const first = random.pickSkewed(related);
  const second = random.pickSkewed(related.filter((word) => word !== first));
  // People write 台 in two ways.
  const name = random.below(5) === 0 ? city!.replace("台", "臺") : city!;
  const words: Record<string, string> = { T: topic, C: name, A: first, B: second };
  return `C\t${random.pick(TITLES)}\t${random.pick(TEXTS)}`.replace(/[TCAB]/g, (mark) => words[mark]!);
}

function forumPosts(seed: string, count: number, cities: string[][]): string {
  const random = seededRandom(seed);
  return lines(count, (index) => post(random, cities[index % cities.length]!));
}

export const forumData: Record<string, string> = {
  "location-plus/visible/posts.txt": forumPosts("posts", 2040, CITIES),
  "location-plus/hidden/south.txt": forumPosts("south", 400, CITIES.slice(10, 13)),
};
