import { defineStrings } from "../../i18n/define-strings.ts";

export const errors = defineStrings(
  {
    FileNotFoundException: "{{path}} does not exist.",
    FileAlreadyExistsException: "{{path}} already exists.",
    ParentNotDirectoryException: "{{path}} is a file, so nothing can go inside it.",
    PathIsNotEmptyDirectoryException: "The folder {{path}} is not empty.",
    AccessControlException: "You do not have permission for that on {{path}}.",
    InvalidPathException:
      "HDFS does not allow this name ({{path}}). A name cannot hold a colon, be .snapshot, or pass 255 bytes.",
    QuotaExceededException: "Your HDFS quota is full. Delete files permanently or empty the trash.",
    // Empty, so that the server's own words show.
    IOException: "",
    "cannot-trash": "{{path}} is in the trash, or holds it, so it cannot go there.",
    "not-in-trash": "{{path}} is not something that was deleted.",
    "overlapping-paths":
      "{{from}} cannot be put at {{to}}: that is itself, inside it, or a folder that holds it.",
    "file-changed": "{{path}} has changed since it was read.",
    "download-too-many-entries": "A download may have up to {{maxEntries, number}} files and folders.",
    "zip-damaged": "This is not a zip file, or it is damaged. Nothing was unpacked.",
    "zip-encoding": "The zip does not say how its names are encoded. Nothing was unpacked.",
    "zip-escapes": "{{name}} in the zip points outside its folder. Nothing was unpacked.",
    "zip-duplicate": "The zip has {{name}} twice. Nothing was unpacked.",
    "zip-link": "{{name}} in the zip is a symbolic link. Zip the file itself. Nothing was unpacked.",
    "zip-encrypted": "{{name}} in the zip has a password. Zip it without one. Nothing was unpacked.",
    "zip-method":
      "{{name}} in the zip is not compressed with Deflate. Zip it again with Deflate, or upload its folder.",
    "zip-too-many-entries":
      "The zip has more than {{maxEntries, number}} files and folders. Nothing was unpacked.",
    "zip-too-large":
      "The zip holds more than the {{maxMegabytes, number}} MB that there is room for. Nothing was unpacked.",
  },
  {
    FileNotFoundException: "{{path}} 不存在。",
    FileAlreadyExistsException: "{{path}} 已經存在。",
    ParentNotDirectoryException: "{{path}} 是檔案，不能在裡面放入其他項目。",
    PathIsNotEmptyDirectoryException: "資料夾 {{path}} 不是空的。",
    AccessControlException: "你沒有對 {{path}} 執行這個動作的權限。",
    InvalidPathException:
      "HDFS 不允許這個名稱（{{path}}）。名稱不能含有冒號、不能是 .snapshot，也不能超過 255 個位元組。",
    QuotaExceededException: "你的 HDFS 配額已滿。請永久刪除檔案或清空垃圾桶。",
    IOException: "無法讀寫 {{path}}：檔案可能已損毀或不完整，或是伺服器的磁碟已滿或故障。",
    "cannot-trash": "{{path}} 已在垃圾桶中或包含垃圾桶，無法移到垃圾桶。",
    "not-in-trash": "{{path}} 不是被刪除的項目。",
    "overlapping-paths": "無法將 {{from}} 放到 {{to}}：目的地是它本身、在它裡面，或是包含它的資料夾。",
    "file-changed": "{{path}} 在讀取之後已被變更。",
    "download-too-many-entries": "一次最多只能下載 {{maxEntries, number}} 個檔案與資料夾。",
    "zip-damaged": "這不是 zip 檔，或檔案已損毀。沒有解壓縮任何內容。",
    "zip-encoding": "zip 檔沒有註明檔名的編碼。沒有解壓縮任何內容。",
    "zip-escapes": "zip 檔中的 {{name}} 指向資料夾之外。沒有解壓縮任何內容。",
    "zip-duplicate": "zip 檔中有兩個 {{name}}。沒有解壓縮任何內容。",
    "zip-link": "zip 檔中的 {{name}} 是符號連結，請改為壓縮檔案本身。沒有解壓縮任何內容。",
    "zip-encrypted": "zip 檔中的 {{name}} 設有密碼，請移除密碼後重新壓縮。沒有解壓縮任何內容。",
    "zip-method": "zip 檔中的 {{name}} 不是以 Deflate 壓縮的。請改用 Deflate 重新壓縮，或直接上傳資料夾。",
    "zip-too-many-entries": "zip 檔中的檔案與資料夾超過 {{maxEntries, number}} 個。沒有解壓縮任何內容。",
    "zip-too-large": "zip 檔的內容超過可用的 {{maxMegabytes, number}} MB 空間。沒有解壓縮任何內容。",
  },
);
