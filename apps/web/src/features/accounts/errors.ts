import { defineStrings } from "../../i18n/define-strings.ts";

export const errors = defineStrings(
  {
    "wrong-password": "The id or the password is wrong.",
    "wrong-current-password": "The current password is wrong.",
    "too-many-attempts":
      "Too many wrong passwords for this account. Wait {{minutes}} minutes, or ask your teacher to reset it.",
    "password-is-id": "Your id is too easy to guess as a password.",
    "password-unchanged": "This is the password that you were given. Choose one that only you know.",
    "no-class": "This account is in no class. Join one with its code, or ask your teacher.",
    "id-has-account":
      "This id has an account already. Give that account's password, or ask your teacher to reset it.",
    "wrong-class-code": "No class has this code. Ask your teacher for it.",
    "staff-cannot-join": "An account of staff cannot join a class as a student.",
    "removed-from-class": "You were removed from this class. Only its teacher can add you again.",
  },
  {
    "wrong-password": "帳號或密碼錯誤。",
    "wrong-current-password": "目前的密碼不正確。",
    "too-many-attempts": "這個帳號的密碼錯誤次數太多。請等 {{minutes}} 分鐘，或請老師重設密碼。",
    "password-is-id": "用帳號當密碼太容易被猜到。",
    "password-unchanged": "這是你拿到的密碼。請換成只有你知道的密碼。",
    "no-class": "這個帳號不在任何班級中。請用班級代碼加入，或詢問老師。",
    "id-has-account": "這個學號已經有帳號。請輸入該帳號的密碼，或請老師重設。",
    "wrong-class-code": "沒有班級使用這個代碼，請向老師確認。",
    "staff-cannot-join": "教師或助教的帳號不能以學生身分加入班級。",
    "removed-from-class": "你已被移出這個班級，只有老師能再把你加回來。",
  },
);
