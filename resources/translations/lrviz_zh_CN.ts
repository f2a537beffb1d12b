<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
 <context>
  <name>lrviz</name>
  <message>
   <source>{count:,} more</source>
   <translation>另外 {count:,} 个</translation>
  </message>
  <message>
   <source>{others} and {last}</source>
   <translation>{others}和{last}</translation>
  </message>
  <message>
   <source>, </source>
   <translation>、</translation>
  </message>
 </context>
</TS>
