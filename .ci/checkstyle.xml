<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <module name="FileLength"><property name="max" value="300"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="OneTopLevelClass"/>
    <module name="MethodLength"><property name="max" value="70"/></module>
    <module name="TypeName"><property name="format" value="^(?!.*(Utils?|Manager|Impl)$)[A-Z][a-zA-Z0-9]*$"/></module>
    <module name="MatchXpath">
      <property name="query" value="//QUESTION/QUESTION"/>
      <message key="matchxpath.match" value="Write nested conditions as a ladder of ifs."/>
    </module>
    <module name="MethodName"/>
    <!-- Lombok chose the name "log". -->
    <module name="ConstantName"><property name="format" value="^(log|[A-Z][A-Z0-9]*(_[A-Z0-9]+)*)$"/></module>
  </module>
</module>
