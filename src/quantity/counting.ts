import { anyOf, codeAt, endOfMatch } from "../numbers/reading.js";

const CLASSIFIERS =
  "个人只本棵页名台张套件次种块箱辆袋朵盆根瓶道筐下盒条组支面户位头枚行字册双枝颗份级盏题场株粒包排段束幅层杯楼车顶把节尾圈篇步盘桶" +
  "队项座罐门笼匹列家间架封趟首副幢栋片班岁倍筒捆部票批堆碗届集股轮站环号天周年月日度折成顿";
const isClassifier = anyOf(CLASSIFIERS);
const PEOPLE = /学生|同学|游客|男生|女生|工人|职工|观众/y;
const startsPeople = anyOf("学同游男女工职观");

/** Whether the word at a position makes the number before it a count: 个, 棵, 倍, or people. */
export function countsThings(text: string, at: number): boolean {
  const code = codeAt(text, at);
  return isClassifier(code) || (startsPeople(code) && endOfMatch(PEOPLE, text, at) >= 0);
}
