// Words that turn up whatever a post is about.
export const STOP_WORDS = new Set(
  `我們 你們 他們 她們 大家 自己 有人 這個 那個 這些 那些 這裡 那裡 這邊 那邊 這樣 那樣 這麼 那麼 這次 一個 一些 一下 一點
   一直 一起 一定 一樣 什麼 甚麼 怎麼 怎樣 怎麼樣 為什麼 如何 哪裡 多少 是不是 有沒有 沒有 不是 就是 還是 也是 都是 只是 還有 而且
   但是 可是 不過 因為 所以 如果 雖然 然後 或是 或者 以及 可以 也可以 還好 可能 應該 已經 真的 其實 非常 比較 好像 覺得 知道 看到 聽說
   請問 請教 謝謝 分享 心得 討論 問題 閒聊 推薦 關於 最近 今天 昨天 明天 現在 時候 之前 之後 附近 事情 東西
   the and of to in is it for on re fw http https www com`.split(/\s+/),
);
