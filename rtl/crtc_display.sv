// Display enable: the R1 and R6 borders, the half characters of types 0 and 2, and R8's skew.
module crtc_display (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [7:0] r0_i,
  input  logic [7:0] r1_i,
  input  logic [6:0] r6_i,
  input  logic [1:0] skew_i,
  input  logic [7:0] c0_d_i,
  input  logic       line_end_i,
  input  logic       in_hsync_d_i,
  input  logic       frame_end_i,
  input  logic       first_line_q_i,
  input  logic [6:0] c4_d_i,
  input  logic [4:0] c9_d_i,
  output logic       status_border_o,
  output logic [1:0] de_o
);
  logic h_display_d, h_display_q, v_display_d, v_display_q, status_border_q;
  logic [3:0] history_q;  // {two characters ago, one ago}
  logic [1:0] de_q;

  logic type0, type1, type2, asic;
  assign type0 = type_i == cpc_pkg::Hd6845s;
  assign type1 = type_i == cpc_pkg::Um6845r;
  assign type2 = type_i == cpc_pkg::Mc6845;
  assign asic  = cpc_pkg::is_asic(type_i);

  logic h_opens;
  assign h_opens     = line_end_i ? !(type2 && in_hsync_d_i) : c0_d_i == 8'd0 && !type0;
  assign h_display_d = (h_display_q || h_opens) && c0_d_i != r1_i;

  // With R6=0 the new frame and the border fight over the first line, and each wins half of every character.
  logic r6_fights, alternates, v_closes;
  assign r6_fights   = r6_i == 7'd0 && (type0 || type2);
  assign alternates  = r6_fights && c4_d_i == 7'd0 && c9_d_i == 5'd0;
  assign v_closes    = c4_d_i == r6_i && !alternates && (line_end_i || !asic);
  assign v_display_d = (frame_end_i || (v_display_q && !(line_end_i && r6_fights && first_line_q_i))) && !v_closes;

  logic even_shown, odd_shown;
  assign even_shown = h_display_d && v_display_d && !(type1 && r6_i == 7'd0);
  assign odd_shown  = even_shown && !alternates && !((type0 || type2) && c0_d_i == r0_i);

  assign status_border_o = status_border_q;
  assign de_o            = de_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      h_display_q     <= 1'b0;
      v_display_q     <= 1'b0;
      status_border_q <= 1'b0;
      history_q       <= 4'd0;
      de_q            <= 2'd0;
    end else if (char_en_i) begin
      h_display_q <= h_display_d;
      v_display_q <= v_display_d;
      history_q   <= {history_q[1:0], odd_shown, even_shown};
      if (line_end_i) status_border_q <= !v_display_d;
      case (type1 || type2 ? 2'd0 : skew_i)
        2'd0:    de_q <= {odd_shown, even_shown};
        2'd1:    de_q <= history_q[1:0];
        2'd2:    de_q <= history_q[3:2];
        default: de_q <= 2'd0;
      endcase
    end
  end
endmodule
