<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fenhao-workspace">
    <comment>Fenhao workspace</comment>
    <comment xml:lang="zh_CN">分毫工作区</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="fenhao"/>
    <glob pattern="*.fenhao"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="FENH"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
